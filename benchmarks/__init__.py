"""The benchmark harness: `python -m benchmarks run|report|plot`. See benchmarks/README.md."""
