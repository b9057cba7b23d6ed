"""Where `Written` used to be."""

from foldkit.files.json_emitter import Written as Written
