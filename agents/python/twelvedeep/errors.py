"""What can go wrong, as exceptions."""

from twelvedeep.wire import State


class TwelvedeepError(Exception):
    """The base of every error of this package."""


class TransportError(TwelvedeepError):
    """No answer came, or it was not from a Twelvedeep server."""


class LocalServerError(TwelvedeepError):
    """A local server could not be started."""


class NativeUnavailableError(TwelvedeepError, ImportError):
    """The package was installed without its engine."""


class ApiError(TwelvedeepError):
    """The server answered with an error. `code` is stable, and `message` is for people."""

    text: str | None = None
    """The whole answer, where it was asked for as text. A refusal's says what is legal."""

    def __init__(self, status: int, code: str, message: str, state: State | None = None) -> None:
        super().__init__(status, code, message, state)
        self.status = status
        self.code = code
        self.message = message
        self.state = state

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class InvalidRequestError(ApiError):
    """The request could not be read, or holds a value that its field does not take."""


class AccessError(ApiError):
    """The key is missing or wrong or may not do this, or the server does not serve this origin."""


class NotFoundError(ApiError):
    """There is no such game, scorecard, challenge or route."""


class RefusedError(ApiError):
    """The rules refuse the action. Nothing changed, and no turn passed."""


class StaleTurnError(ApiError):
    """Someone else has played a turn. Nothing changed, and `state` is the present one."""


class GameEndedError(ApiError):
    """The game is over, and takes no more actions."""


class ScorecardClosedError(GameEndedError):
    """The game's scorecard has closed, so the game counts as it stands."""


class QuotaError(ApiError):
    """The key's name has used one of its quotas, and nothing was done."""


class UnavailableError(ApiError):
    """The server is full, or cannot reach its database."""


_BY_CODE: dict[str, type[ApiError]] = {
    "stale_turn": StaleTurnError,
    "game_ended": GameEndedError,
    "scorecard_closed": ScorecardClosedError,
    "invalid_replay": InvalidRequestError,
}
_BY_STATUS: dict[int, type[ApiError]] = {
    400: InvalidRequestError,
    401: AccessError,
    403: AccessError,
    404: NotFoundError,
    413: InvalidRequestError,
    422: RefusedError,
    429: QuotaError,
    503: UnavailableError,
}


def make_error(status: int, code: str, message: str, state: State | None = None) -> ApiError:
    """Give the most exact exception for an error, even one that this version does not know."""
    kind = _BY_CODE.get(code) or _BY_STATUS.get(status, ApiError)
    return kind(status, code, message, state)
