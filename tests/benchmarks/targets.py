"""Checks that other processors give this one's sums: `python -m tests.benchmarks.targets`.

Every search behind the bench's fingerprint is repeated on each, and compared bit for bit.
It needs PyPI's `ziglang`, Node and `qemu-user`, on x86-64 Linux.
"""

import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from engine import kernel
from engine.cli import bench
from engine.kernel.interface import CMethod

WASI = """
const wasi = new (require("wasi").WASI)({version: "preview1"});
const code = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
wasi.start(new WebAssembly.Instance(code, wasi.getImportObject()));
"""
NODE = ["node", "--no-warnings", "-e", WASI]
TARGETS = {
    "NEON": ("-target aarch64-linux-musl", ["qemu-aarch64"]),
    "WebAssembly SIMD": ("-target wasm32-wasi -msimd128", NODE),
    "no vectors": ("-target wasm32-wasi", NODE),
    "SSE2": ("-target x86_64-linux-musl -DCOURTPIECE_NO_AVX2", []),
}
FLAGS = "-O3 -g0 -std=c++17 -ffp-contract=off -fno-exceptions -fno-rtti"
ZIG = [sys.executable, "-m", "ziglang"]


def recorded():
    """The calls as targets.cpp reads them, and their answers here."""
    library, weights = kernel.library(), bytes(kernel.policy())
    sample = library.courtpiece_sample
    calls, answers = [struct.pack("i", len(weights)), weights], []

    def noted(position, worth, method, moves, size, layouts, seed, tally):
        sample(position, worth, method, moves, size, layouts, seed, tally)
        calls.extend([position, worth, bytes(method)[: CMethod.policy.offset]])
        calls.extend([struct.pack("i", size), moves, struct.pack("=iQ", layouts, seed)])
        answers.append(tally)

    with patch.object(library, "courtpiece_sample", noted):
        print(f"fingerprint {bench.fingerprint()}, from {len(answers)} calls")
    return b"".join(calls), b"".join(answers)


def main():
    calls, answers = recorded()
    source, differ = Path(__file__).with_suffix(".cpp"), False
    with tempfile.TemporaryDirectory() as folder:
        program, given, taken = (Path(folder, name) for name in ("program", "given", "taken"))
        given.write_bytes(calls)
        for name, (target, runner) in TARGETS.items():
            flags, compiled = f"{target} {FLAGS}".split(), program.with_suffix(".o")
            subprocess.run([*ZIG, "c++", *flags, "-c", source, "-o", compiled], check=True)
            subprocess.run([*ZIG, "cc", *target.split(), compiled, "-o", program], check=True)
            with given.open("rb") as stdin, taken.open("wb") as stdout:
                subprocess.run([*runner, program], stdin=stdin, stdout=stdout, check=True)
            is_same = taken.read_bytes() == answers
            print(f"{name}: {'the same' if is_same else 'DIFFERENT'}", flush=True)
            differ |= not is_same
    sys.exit(differ)


if __name__ == "__main__":
    main()
