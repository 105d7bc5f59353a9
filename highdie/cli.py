"""The `highdie` command."""

import argparse
import os
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from highdie import odds_command, read_command, starting


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser over the links just printed."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def _serve(options: argparse.Namespace) -> None:
    with starting.open_port(options.host, options.port) as port:
        starting.set_up_django(options.data_dir)
        starting.migrate()
        from highdie.serving import serve  # needs Django set up

        serve(port, demo=options.demo, browser=not options.no_browser and _has_desktop())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="highdie", description="A table for Risus campaigns. With no command, it serves."
    )
    parser.add_argument("--version", action="version", version=f"highdie {version('highdie')}")
    commands = parser.add_subparsers(title="commands", required=True)
    serve = commands.add_parser("serve", help="start the table")
    serve.set_defaults(run=_serve)
    serve.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes a free one")
    serve.add_argument("--data-dir", type=Path, help="where campaigns are kept (default: per user)")
    serve.add_argument("--demo", action="store_true", help="add a campaign that is ready to play")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    odds_command.add_arguments(
        commands.add_parser("odds", help="exact odds of one rating against another")
    )
    read_command.add_arguments(commands.add_parser("read", help="preview an import, as JSON"))
    parser.epilog = serve.format_help()
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    return parser


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    options = _parser().parse_args(arguments)
    try:
        with suppress(KeyboardInterrupt):
            options.run(options)
    except starting.CannotStart as error:
        sys.exit(str(error))
