"""Every change to stored state, written once for all Worlds.

An *operation* is a plain function of a `Draft`: it reads rows, decides, and edits rows, with no
I/O. The committer runs the operations of everyone who is ready on one draft, and lands that in
one commit, on condition that no row which was read has changed. If one has, it runs them again.
"""
