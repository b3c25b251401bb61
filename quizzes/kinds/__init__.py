"""Each folder here is one kind of question. `docs/contributors/adding-a-kind.md` says how to add one."""
