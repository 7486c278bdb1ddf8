"""The rules, the AI and the files. Plain Python: nothing here imports Qt."""
