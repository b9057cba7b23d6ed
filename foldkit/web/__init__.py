"""The playable web page: one HTML file that holds its styles, its script and its puzzles.

`page.py` puts the file together, `menus.py` describes the puzzles for the script, and `bundle.py` joins the modules
in `script/`. The script starts in `script/main.js`, and `script/data.js` explains the words that its modules share.
"""

from foldkit.web.page import web_page

__all__ = ["web_page"]
