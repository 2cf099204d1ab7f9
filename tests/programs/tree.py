"""A program is a tree of plain JSON.

Each node has a kind, `do`, and a number, `n`. Its parts, if it has any, are in `of`.
"""

TICK = 0.02
"""Every duration is a whole number of these seconds."""

UNDO_SECONDS = 4 * TICK

STEPS = ("step", "thread")
TIMERS = ("timeout", "wait_for", "scope")
RUNS = ("child", "operation")
CALLS = (*STEPS, "effect", *RUNS)
INTERRUPTIBLE = (*STEPS, "sleep", "receive", "forever")
DURABLE = ("effect", "saga", *RUNS)
"""The kinds that have no counterpart in plain asyncio."""


def parts(node):
    return node.get("of", ())


def walk(node, path=()):
    """Each node, with the nodes above it from the root down."""
    yield node, path
    for part in parts(node):
        yield from walk(part, (*path, node))


def has(program, *kinds):
    return any(node["do"] in kinds for node, _ in walk(program))


def replaced(program, old, new):
    if program is old:
        return new
    if not parts(program):
        return program
    return program | {"of": [replaced(part, old, new) for part in parts(program)]}


def longest(program):
    """By this many seconds a program has ended, or waits for ever."""
    return sum(n.get("seconds", 0) + UNDO_SECONDS * ("undo" in n) for n, _ in walk(program))


def outline(program):
    def line(node, path):
        details = (f" {name}={node[name]}" for name in node if name not in ("do", "n", "of"))
        return f"{'  ' * len(path)}{node['do']} #{node['n']}{''.join(details)}"

    return "\n".join(line(*each) for each in walk(program))
