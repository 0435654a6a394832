"""The picture of a Doc, and the local page and JSON API of `hicon serve`."""
