"""Output of several files is all old or all new, and no process overwrites another's edit."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.helpers import EXAMPLE_ID, FOLDKIT, ids, posix_only, read, refusal, run

JOBS = {  # each with a place for what tells the old output from the new
    "days": "export set.json --format svg --daily 2027-01-01 -o out --title {}",
    "volumes": "generate --level easy:2 --volumes 4 -o out --seed {}",
    "book": "book set.json --paper 6x9 -o out/book.pdf --cover out/cover.pdf --title {}",
}
SIGNALLING = """
import os, sys
from foldkit.cli import main
step, number = sys.argv.pop(1), int(sys.argv.pop(1))
real = getattr(os, step)
def signalling(*arguments):
    real(*arguments)
    if step == "replace" or sum(name.endswith(".tmp") for name in os.listdir("out")) == 2:
        os.kill(os.getpid(), number)
setattr(os, step, signalling)
main()
"""


def contents():
    return {path.name: path.read_bytes() for path in Path("out").iterdir() if not path.is_symlink()}


@pytest.fixture(scope="module", params=[pytest.param(job, marks=[pytest.mark.slow] * (job == "book")) for job in JOBS])
def outputs(request, tmp_path_factory):
    """A folder with a job's old output, the command that replaces it, and the old and the new files."""
    folder = tmp_path_factory.mktemp(request.param)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        run("generate --level easy --seed 1 -o set.json")
        run(JOBS[request.param].format("New"))
        new = contents()
        run(JOBS[request.param].format("Old"))
        return folder, JOBS[request.param].format("New"), contents(), new


@pytest.fixture
def job(outputs):
    folder, command, old, new = outputs
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    assert old.keys() == new.keys() and sum(old[name] != new[name] for name in old) > 1
    return command, old, new


@posix_only
@pytest.mark.parametrize(
    ("step", "number"),
    [
        ("fsync", signal.SIGTERM),
        ("replace", signal.SIGTERM),
        pytest.param("replace", signal.SIGINT, marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_a_signal_leaves_all_old_or_all_new(job, step, number):
    """It comes after the second file is drafted, or after the first is in place."""
    command, old, new = job
    done = subprocess.run([sys.executable, "-c", SIGNALLING, step, str(int(number)), *command.split()])
    assert done.returncode == 128 + number
    assert contents() == old or (step == "replace" and contents() == new)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_leaves_all_old(job):
    command, old, _ = job
    last = max(name for name in old if name != "manifest.json")
    del (old := dict(old))[last]
    Path("out", last).unlink()
    Path("out", last).symlink_to("/dev/full")
    assert "Free some space" in refusal(command)
    assert contents() == old


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_that_another_program_holds_open_undoes_the_others(job, has_links, monkeypatch):
    def replace(draft, target):
        if draft.endswith(".tmp") and next(turns) >= 1:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(draft, target)

    def link(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    command, old, _ = job
    real, turns = os.replace, iter(range(100))
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    if not has_links:
        monkeypatch.setattr(os, "link", link)
    assert "Close any program that has it open" in refusal(command)
    assert contents() == old


@posix_only
@pytest.mark.slow
def test_many_files_need_few_descriptors():
    import resource

    run("generate --level easy:60 --seed 1 -o set.json")
    command = [*FOLDKIT, *JOBS["days"].format("Year").split()]
    subprocess.run(command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40)), check=True)
    assert len(contents()) == 121


def picking(*words):
    return subprocess.Popen([*FOLDKIT, "pick", "easy.json", "--in-place", *words], stderr=subprocess.PIPE, text=True)


@posix_only
def test_an_edit_made_while_pick_works_stays(easy):
    os.mkfifo("slow.txt")
    before, slow = ids(read("easy.json")), picking("slow.txt", "--drop", "1")
    with open("slow.txt", "w") as pipe:  # opens once the other process has read the batch
        run("pick easy.json --in-place --drop 3")
        pipe.write(EXAMPLE_ID)
    assert "something else has changed it" in slow.communicate()[1] and slow.returncode == 2
    assert ids(read("easy.json")) == before[:2] and sorted(os.listdir()) == ["easy.json", "slow.txt"]


@posix_only
def test_of_two_edits_at_the_same_moment_one_is_refused(easy):
    import fcntl

    before, folder = ids(read("easy.json")), os.open(".", os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)  # holds both back, until each has its draft ready
    edits = [picking("--drop", "1"), picking("--drop", "3")]
    while len(list(Path().glob(".*.tmp"))) < 2 and all(edit.poll() is None for edit in edits):
        time.sleep(0.01)
    os.close(folder)
    for edit in edits:
        edit.communicate()
    statuses = [edit.returncode for edit in edits]
    assert (statuses, ids(read("easy.json"))) in [([0, 2], before[1:]), ([2, 0], before[:2])]
