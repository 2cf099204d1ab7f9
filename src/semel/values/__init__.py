"""Users' values and errors, as they are stored and as they come back. Nothing here does I/O.

A `Codec` turns an object into a `Value` by its annotation, and back. Everywhere else a `Value` is
opaque: the engine stores it, passes it on and compares it, but only a codec knows what it means.
So users' validators run only where a codec is called, and never inside a commit.

pydantic writes and reads the JSON. What JSON cannot say goes beside it as `marks`: a zone, which
fields were unset, which class of a union it was.

    object --> survey --> marks --+                 +--> pydantic --> restore --> object
       `-----> pydantic --> JSON -+--> evolution ---'

- `shapes` judges an annotation once, and `promises` says cheaply that a value needs no closer look;
- any other value is decoded as soon as it is encoded, and refused if `compare` can tell them apart;
- `evolution` reads what another version of a type wrote, and loses nothing that is not declared;
- `digests` decides whether a replayed call has the arguments that were recorded.
"""
