from tests.generated import generated_files
from tests.helpers import ROOT

for path, text in generated_files().items():
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8", newline="\n")
        print("Wrote", path.relative_to(ROOT))
