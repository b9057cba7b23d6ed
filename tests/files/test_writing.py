"""Whatever goes wrong while writing, the file that was there stays whole."""

import errno
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from foldkit.files.writing import together, write_file
from tests.helpers import SAMPLES, posix_only, read, refusal, run, spawn, write

WRITERS = ["generate -o", "kit --only score -o", "reveal generate --count 1 -o", "play --seed 1 --result"]


def untouched():
    return {path.name: path.read_text() for path in Path().iterdir()} == {"old": "precious"}


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize(
    ("step", "fault", "status", "words"),
    [
        ("fsync", OSError(errno.ENOSPC, "No space left on device"), 2, "Free some space"),
        ("replace", PermissionError(errno.EACCES, "Access is denied"), 2, "Close any program that has it open"),
        ("replace", KeyboardInterrupt(), 130, "Interrupted"),
    ],
)
def test_a_full_disk_a_lock_or_ctrl_c(command, step, fault, status, words, monkeypatch):
    def fail(*_):
        raise fault

    monkeypatch.setattr(os, step, fail)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    assert words in run(command, write("old", "precious"), status=status).stderr
    assert untouched()


@posix_only
def test_a_write_that_the_system_cuts_short():
    import resource

    write("old", "precious")
    done = spawn(
        "kit -o old",
        env={"PYTHONDONTWRITEBYTECODE": "1"},  # or the limit would cut Python's own files short
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000)),
    )
    assert done.returncode == 2 and b"old: cannot be written" in done.stderr and untouched()


@posix_only
def test_a_kill_in_mid_write_leaves_drafts_that_a_later_run_clears():
    script = "import os, foldkit; os.fsync = lambda _: os.kill(os.getpid(), 9); foldkit.generate().save('old')"
    write("old", "precious")
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert Path("old").read_text() == "precious" and list(Path().glob(".foldkit-*.tmp"))
    run("generate -o new")
    assert sorted(os.listdir()) == ["new", "old"]


def test_the_drafts_of_a_running_process_stay():
    with together():
        write_file("slow", "finished")
        assert spawn("generate -o quick").returncode == 0
    assert Path("slow").read_text() == "finished" and sorted(os.listdir()) == ["quick", "slow"]


def test_the_drafts_of_an_earlier_release_go_once_they_are_old():
    yesterday = time.time() - 24 * 60 * 60
    for name in (".foldkit-0123456789ab.tmp", ".foldkit-0123456789ab.tmp.old", ".foldkit-notes.tmp"):
        os.utime(write(name, "old"), (yesterday, yesterday))
    write(".foldkit-ba9876543210.tmp", "still being written")
    run("generate -o new")
    assert sorted(os.listdir()) == [".foldkit-ba9876543210.tmp", ".foldkit-notes.tmp", "new"]


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_replaced(monkeypatch):
    replace = os.replace
    free_at = time.monotonic() + 0.05

    def replace_when_free(draft, target):
        if time.monotonic() < free_at:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(os, "replace", replace_when_free)
    write_file(write("old", "precious"), "new")
    assert Path("old").read_text() == "new"


@posix_only
def test_a_share_that_has_no_modes_and_no_locks(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EOPNOTSUPP, "Operation not supported")

    for function in ("os.fchmod", "os.fchown", "os.link", "fcntl.flock"):
        monkeypatch.setattr(function, refuse)
    for name in (".foldkit-0123456789abcdef.run", ".foldkit-0123456789abcdef-1.tmp"):
        os.utime(write(name, "left by a kill, long ago"), (0, 0))
    run("generate --seed 1 -o set.json")
    run("pick set.json --in-place --keep 1")
    assert len(read("set.json")["puzzles"]) == 1 and os.listdir() == ["set.json"]


@posix_only
@pytest.mark.parametrize("command", WRITERS)
def test_a_read_only_folder(command, tmp_path):
    """Root may write anywhere, so it takes another user's rights for the while."""
    run(command, os.devnull)  # loads the command, which that user may not be able to read
    write("old", "precious")
    user = os.geteuid()
    tmp_path.chmod(0o555)
    try:
        os.seteuid(user or 65534)
        assert "old: cannot be written" in refusal(command, "old")
    finally:
        os.seteuid(user)
        tmp_path.chmod(0o755)
    assert untouched()


@pytest.mark.parametrize(
    "command",
    [
        "pick batch.json -o ./batch.json",
        "verify batch.json --json -o batch.json",
        "play batch.json --result batch.json",
        "export batch.json --format html -o batch.json",
        "generate --exclude . -o batch.json",
        "generate --levels levels.yaml -o levels.yaml",
        "pick ids.txt -o ids.txt",
    ],
)
def test_output_never_replaces_input(command):
    name = command.split()[-1]
    Path(name).write_bytes(before := (SAMPLES / name).read_bytes())
    assert re.match(f"Error: .*{name}: .*the output would overwrite", refusal(command))
    assert Path(name).read_bytes() == before


@posix_only
def test_devices_are_written_to_and_not_replaced():
    assert spawn("generate --seed 1 -o /dev/stdout").stdout == run("generate --seed 1").stdout_bytes != b""
    assert spawn("kit --only score -o /dev/stdout").stdout.startswith(b"%PDF")
    run("generate -o /dev/null")
    assert Path("/dev/null").is_char_device()


@posix_only
def test_folders_are_made_and_links_and_modes_are_kept():
    run("generate --seed 1 -o new/folder/batch.json")
    Path("new/folder/batch.json").chmod(0o600)
    Path("link.json").symlink_to("new/folder/batch.json")
    run("generate --seed 2 -o link.json")
    assert read("new/folder/batch.json")["seed"] == "2" and Path("link.json").stat().st_mode & 0o777 == 0o600
    assert "it is a folder. Add a file name" in refusal("generate -o new")


@posix_only
@pytest.mark.parametrize("output", ["", "-o /dev/stdout", "-o /dev/fd/2"])
def test_output_is_never_appended_to_input(output):
    Path("batch.json").write_bytes(before := (SAMPLES / "batch.json").read_bytes())
    with open("batch.json", "ab") as file:
        done = spawn(f"pick batch.json {output}", **{"stderr" if "fd" in output else "stdout": file})
    assert done.returncode == 2
    said = Path("batch.json").read_bytes().removeprefix(before) + (done.stderr or b"")
    assert said.startswith(b"Error: ") and b"would overwrite this command's input" in said


@posix_only
def test_a_private_file_stays_private_and_its_owners(monkeypatch):
    seen = set()
    owner = (os.getuid() or 1234, os.getgid() or 5678)
    os.chown(write("old", "precious"), *owner)
    os.chmod("old", 0o640)
    monkeypatch.setattr(os, "fsync", lambda descriptor: seen.add(os.fstat(descriptor).st_mode & 0o777))
    run("generate --seed 1 -o old")
    after = os.stat("old")
    assert (after.st_uid, after.st_gid, after.st_mode & 0o777) == (*owner, 0o640)
    assert seen == {0o640} and os.listdir() == ["old"] and read("old")["seed"] == "1"


@posix_only
def test_a_new_file_obeys_the_umask():
    before = os.umask(0o027)
    try:
        run("generate -o new")
    finally:
        os.umask(before)
    assert os.stat("new").st_mode & 0o777 == 0o640


@pytest.mark.parametrize("command", ["generate --level none -o", "pick missing.json -o", "kit --deck missing.yaml -o"])
def test_a_refused_command_leaves_no_folder(command):
    refusal(command, "new/deeper/file")
    assert os.listdir() == []


def test_a_failed_write_leaves_no_folder():
    assert "cannot be written" in refusal("generate -o", "new/deeper/" + "x" * 300)
    assert os.listdir() == []


@pytest.mark.parametrize("folder", ["new", "deeper"])
@pytest.mark.parametrize("who_made_it", ["this run", "the other"])
def test_a_new_folder_that_another_run_clears_away_is_made_again(folder, who_made_it, monkeypatch):
    make, cleared = os.mkdir, []

    def make_and_lose(path, mode=0o777):
        make(path, mode)
        if os.path.basename(path) == folder and len(cleared) < 3:
            os.rmdir(path)
            cleared.append(path)
            if who_made_it == "the other":
                raise FileExistsError(errno.EEXIST, "File exists")

    monkeypatch.setattr(os, "mkdir", make_and_lose)
    run("generate --seed 1 -o new/deeper/set.json")
    assert len(cleared) == 3
    assert read("new/deeper/set.json")["puzzles"]
