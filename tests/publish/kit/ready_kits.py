"""The ready kits in out/. To make them again: python -m tests.publish.kit.ready_kits"""

from pathlib import Path

import foldkit

_KINDS = {
    "kit": {},
    **{f"kit-{lang}": {"lang": lang} for lang in ("de", "es", "fr")},
    "children": {
        "rules": "short",
        "tolerance": "5mm",
        "theme": "playful",
        "cards": "Compass rose, Centre diamond, Tall panes",
    },
    "expert": {"deck": "expert", "answers": True},
}
READY_KITS = {f"{kind}-{paper}": {"paper": paper, **_KINDS[kind]} for kind in _KINDS for paper in ("a4", "letter")}

if __name__ == "__main__":
    for name, options in READY_KITS.items():
        foldkit.kit(Path(__file__).parents[3] / "out" / f"{name}.pdf", **options)
