"""Run the README's examples of the first three uses, each as a file in the current folder."""

import re
import subprocess
import sys
from pathlib import Path

blocks = re.findall(r"(?ms)^```python\n(.*?)^```", Path(sys.argv[1]).read_text(encoding="utf-8"))
for name, text in zip(("benchmark.py", "model.py", "test_bounds.py"), blocks, strict=False):
    Path(name).write_text(text, encoding="utf-8")
    runner = ["-m", "pytest", "-q"] if name.startswith("test_") else []
    subprocess.run([sys.executable, *runner, name], check=True)
assert Path("profile.pdf").read_bytes().startswith(b"%PDF")
