import ast
import copy
import importlib.util
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CHECKER = HERE.parent.parent / "www/checker/check_proof.py"
spec = importlib.util.spec_from_file_location("check_proof", CHECKER)
check_proof = importlib.util.module_from_spec(spec)
spec.loader.exec_module(check_proof)

KINDS = """one-colour colours end-colour too-few-moves separate-parts overload short-loop shortage cut
two-classes bridges cases symmetry-board symmetry-ends symmetry-middle symmetry-colours"""


@pytest.fixture(scope="module")
def answers():
    """For each of many requests: its status, and if there is a proof its kind and its file."""
    listing = subprocess.run(["node", HERE / "proofs.js"], capture_output=True, check=True)
    return json.loads(listing.stdout)


def is_accepted(file):
    try:
        return check_proof.check(file).startswith("Proved")
    except (ValueError, LookupError):
        return False


def test_every_proof_is_accepted(answers):
    proved = [own for own in answers if "file" in own]
    assert [own["request"] for own in proved if not is_accepted(own["file"])] == []
    assert {own["kind"] for own in proved} == set(KINDS.split())
    assert {own["file"]["surface"] for own in proved} == set(check_proof.SURFACES)
    assert any("standsFor" in own["file"] for own in proved)


def test_no_proof_is_accepted_for_a_request_that_has_a_tour(answers):
    choices = random.Random(1)
    tried = 0
    for true in (own["claim"] for own in answers if own["status"] == "found"):
        frame = [len(true["squares"]), len(true["squares"][0])]
        files = [own["file"] for own in answers if own.get("frame") == frame and "file" in own]
        for file in choices.sample(files, min(len(files), 6)):
            if "proof" in file or "symmetry" in true:
                for parity in check_proof.PARITIES:
                    assert not is_accepted({**file, "symmetry": None, **true, "parity": parity})
                    tried += 1
    assert tried > 3000


def test_a_proof_with_a_part_changed_is_refused():
    stored = json.loads((HERE.parent / "fixtures/proof.json").read_text())
    assert is_accepted(stored)

    def forged(change):
        file = copy.deepcopy(stored)
        change(file["proof"])
        return file

    def turn_round(step):
        step["used"], step["unused"] = step["unused"], step["used"]

    def swap_cases(ending):
        ending["ifUsed"], ending["ifUnused"] = ending["ifUnused"], ending["ifUsed"]

    changes = [
        lambda proof: proof["deductions"].clear(),
        lambda proof: turn_round(proof["deductions"][0]),
        lambda proof: swap_cases(proof["ending"]),
        lambda proof: proof["ending"]["ifUsed"].update(ending={"rule": "parity"}),
        lambda proof: proof.update(ending=proof["ending"]["ifUsed"]["ending"]),
    ]
    assert not any(is_accepted(forged(change)) for change in changes)


def test_it_runs_by_itself_and_says_what_is_wrong(tmp_path):
    def run(text):
        (tmp_path / "proof.json").write_bytes(text)
        command = [sys.executable, "-I", "-S", CHECKER, tmp_path / "proof.json"]
        return subprocess.run(command, check=False, capture_output=True, text=True)

    stored = (HERE.parent / "fixtures/proof.json").read_bytes()
    assert run(stored).stdout.startswith("Proved: there is no closed tour")
    assert run(stored.decode().encode("utf-16")).returncode == 0
    for broken in [b"", b"[]", stored[:300], stored.replace(b'"version": 1', b'"version": 2')]:
        assert run(broken).stderr.startswith("Not proved")


def test_it_imports_only_the_standard_library():
    for node in ast.walk(ast.parse(CHECKER.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            name = getattr(node, "module", None) or node.names[0].name
            assert name.split(".")[0] in sys.stdlib_module_names
