"""Users' values and errors, as they are stored and as they come back. Nothing here does I/O.

A `Codec` turns an object into a `Value` by its annotation, and back. Everywhere else a `Value` is
opaque: the engine stores it, passes it on and compares it, but only a codec knows what it means.
So users' validators run only where a codec is called, and never inside a commit.
"""
