"""What releases 1.0.0 and 1.1.0 printed, byte for byte: the puzzles, their order, solutions and route counts.

If one of these fails, users' puzzles have changed: mend the code, never the test.
"""

import hashlib

import pytest

from tests.helpers import run

DIGESTS = {
    "generate --level easy:5 --level standard:10 --level hard:5 --seed spring": "d7e91bfe62303c25",
    "generate --level hard:3 --level easy:40 --level hard:2 --seed 2": "c660ac7ee14e49f0",
    "generate --level standard --count 300 --max-routes 1 --seed 3": "c8e3ebee33764ff1",
    "generate --level hard --count 411 --distinct --seed 4": "7fac61560f0dd4da",
    "generate --level easy --count 30 --exclude v1s5m9-c3-fff-fff-fff --seed 5": "9517a25edc83b408",
    "generate --level hard --min-area 9.5 --count 40 --seed 6": "7b6118b2a63cfb3f",
    "generate --folds 1:36 --folds 5:20 --folds 7:20 --seed 7": "d8eef737a14af521",
    "generate --folds 10 --count 8 --seed 8": "43f2aae6c3c5a056",
    "generate --sheet 3 --mat 3 --folds 2:20 --folds 4:20 --seed 9": "44b87b79dd3bff26",
    "generate --sheet 3 --mat 11 --folds 5 --count 200 --seed 10": "cd1847f660e3327d",
    "generate --sheet 4 --mat 4 --folds 4 --count 200 --seed 11": "3edf8e1efcc44e9f",
    "generate --sheet 5 --folds 3:150 --folds 5:10 --seed 12": "8d0cbcea416880e0",
    "generate --sheet 5 --mat 7 --folds 6 --min-area 8 --max-routes 2 --seed 13": "af402c1c56d97627",
    "generate --sheet 6 --level hard --count 50 --seed 14": "4e29802298891629",
    "generate --sheet 6 --level standard --count 520 --seed 15": "96c0b31ed0c8f533",
    "generate --sheet 7 --folds 2:150 --folds 4:10 --seed 16": "1d042b1e07aab0d7",
    "generate --sheet 8 --level hard --count 20 --seed 17": "3c721ca9bf4802e8",
    "generate --sheet 8 --folds 5 --seed 18": "2f04fe4b3b4ac1ea",
    "generate --sheet 8 --mat 8 --folds 4 --max-routes 1 --count 5 --seed 19": "19742a48b33904fb",
    "generate --sheet 6 --folds 6 --seed 20": "378445f9b6fbc285",
    "solve gallery-6 --json": "47a9e5ff34548bc6",
    "nearest v1s4m8-b2-6ffc-0ff0 --json": "f6705bd019b82273",
    "solve v1s4m8-e6-6e0-3f8 --json": "1d49302c080a4ffa",
    'solve --corners "d3 e4 f3 g4 g5 e7 c5 c4" --sheet 6 --json': "a05de1056340ecca",
    "census --sheet 3 --json": "efe2d7c9a426e435",
    "census --sheet 6 --mat 8 --min-area 20.25 --json": "1d7db273b8a798b5",
}


@pytest.mark.slow
@pytest.mark.parametrize("command", DIGESTS)
def test_the_output_is_as_released(command):
    assert hashlib.sha256(run(command).stdout.encode()).hexdigest()[:16] == DIGESTS[command]
