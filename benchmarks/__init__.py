"""The benchmark harness: `python -m benchmarks run|report|plot`. See docs/benchmarks.md."""
