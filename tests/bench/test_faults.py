import json
import subprocess
import sys


def test_games_come_through_a_storm_of_faults(redis_program, tmp_path):
    command = [sys.executable, "-m", "bench", "faults", "--quick", "--out", str(tmp_path)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    found = json.loads((tmp_path / "faults.json").read_text())
    figures = {figure["name"]: figure["value"] for figure in found["figures"]}
    assert figures["games finished"] == 4
    assert figures["of them on the web"] == 2
    assert figures["blows"] == 2
