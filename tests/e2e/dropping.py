"""Drops a file on the game's window as a file manager would, through X's drag and drop protocol (XDND)."""

import ctypes
from ctypes import POINTER, Structure, Union, byref, c_char_p, c_int, c_long, c_ulong, c_void_p

from harness import wait_until

SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33
XDND_VERSION = 5
HEAD = [("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p)]


def longs(names):
    return [(name, c_ulong) for name in names.split()]


class Message(Structure):
    _fields_ = [*HEAD, *longs("window kind"), ("format", c_int), ("data", c_long * 5)]


class Request(Structure):
    _fields_ = [*HEAD, *longs("owner requestor selection target property time")]


class Notice(Structure):
    _fields_ = [*HEAD, *longs("requestor selection target property time")]


class Event(Union):
    _fields_ = [("message", Message), ("request", Request), ("notice", Notice), ("room", c_long * 24)]


def load_xlib():
    xlib = ctypes.CDLL("libX11.so.6")
    for name, result, *arguments in (
        ("XOpenDisplay", c_void_p, c_char_p),
        ("XCloseDisplay", c_int, c_void_p),
        ("XDefaultRootWindow", c_ulong, c_void_p),
        ("XCreateSimpleWindow", c_ulong, c_void_p, c_ulong, *[c_int] * 5, c_ulong, c_ulong),
        ("XInternAtom", c_ulong, c_void_p, c_char_p, c_int),
        ("XSetSelectionOwner", c_int, c_void_p, c_ulong, c_ulong, c_ulong),
        ("XSendEvent", c_int, c_void_p, c_ulong, c_int, c_long, POINTER(Event)),
        ("XCheckTypedEvent", c_int, c_void_p, c_int, POINTER(Event)),
        ("XChangeProperty", c_int, c_void_p, c_ulong, c_ulong, c_ulong, c_int, c_int, c_char_p, c_int),
        ("XSetErrorHandler", c_void_p, c_void_p),
    ):
        getattr(xlib, name).restype = result
        getattr(xlib, name).argtypes = arguments
    return xlib


XLIB = load_xlib()
# Xlib's own handler would end this process when the game's window has just closed.
IGNORE_ERRORS = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda display, error: 0)
XLIB.XSetErrorHandler(IGNORE_ERRORS)


def drop_file(game, path):
    display = XLIB.XOpenDisplay(game.display.name.encode())
    source = XLIB.XCreateSimpleWindow(display, XLIB.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
    target = int(game.window)
    event = Event()

    def atom(name):
        return XLIB.XInternAtom(display, name.encode(), 0)

    def send(kind, *data):
        message = Message(CLIENT_MESSAGE, window=target, kind=atom(kind), format=32, data=(source, *data))
        XLIB.XSendEvent(display, target, 0, 0, byref(Event(message=message)))

    def receives(event_type):
        game.assert_running()
        return XLIB.XCheckTypedEvent(display, event_type, byref(event))

    try:
        XLIB.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
        send("XdndEnter", XDND_VERSION << 24, atom("text/uri-list"))
        send("XdndPosition", 0, 0, 0, atom("XdndActionCopy"))
        send("XdndDrop")
        wait_until(lambda: receives(SELECTION_REQUEST), "the game to ask for the dropped file")
        asked = event.request
        uri = path.absolute().as_uri().encode() + b"\r\n"
        XLIB.XChangeProperty(display, target, asked.property, asked.target, 8, 0, uri, len(uri))
        notice = Notice(SELECTION_NOTIFY, 0, 0, None, target, asked.selection, asked.target, asked.property, asked.time)
        XLIB.XSendEvent(display, target, 0, 0, byref(Event(notice=notice)))
        finished = atom("XdndFinished")
        wait_until(lambda: receives(CLIENT_MESSAGE) and event.message.kind == finished, "the game to take the file")
    finally:
        XLIB.XCloseDisplay(display)
