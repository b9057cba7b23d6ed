"""YAML, read and written with PyYAML. Each module is loaded only when it is needed."""
