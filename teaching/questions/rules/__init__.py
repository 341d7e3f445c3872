"""Pure rules that the kinds of answer key share: reading, marking and guarding answers."""
