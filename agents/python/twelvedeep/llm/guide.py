"""What the server teaches a model: its MCP instructions and tools."""

from typing import Any

from twelvedeep import __version__
from twelvedeep.client import Client
from twelvedeep.errors import InvalidRequestError, TransportError
from twelvedeep.llm.answer import Call, Json

_PROTOCOL = "2025-03-26"  # the last that asks for no header
_TOOLS = ("act", "look", "rules")
_SET_BY_THE_RUNNER = ("game", "rules", "if_turn")
_SETTING = (
    "Your game has already begun, and your only tools are act, look and rules, which need no id. "
    "Nobody will answer questions: call a tool in every answer, until the game ends."
)


def _request(client: Client, method: str, **parameters: object) -> Any:
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": parameters}
    reply = client.transport.call("POST", "/mcp", message)
    if "result" not in reply:
        raise TransportError(f"{client.url} did not answer {method} at /mcp.")
    return reply["result"]


def _as_function(tool: Json) -> Json:
    schema = tool["inputSchema"]
    properties = {k: v for k, v in schema["properties"].items() if k not in _SET_BY_THE_RUNNER}
    required = [name for name in schema.get("required", []) if name in properties]
    parameters = {"type": "object", "properties": properties, "required": required}
    function = {"name": tool["name"], "description": tool["description"], "parameters": parameters}
    return {"type": "function", "function": function}


class Guide:
    """The same for every game and call, so that an endpoint can cache it."""

    def __init__(self, client: Client) -> None:
        greeting = _request(
            client,
            "initialize",
            protocolVersion=_PROTOCOL,
            capabilities={},
            clientInfo={"name": "twelvedeep.llm", "version": __version__},
        )
        self.system: Json = {
            "role": "system",
            "content": f"{greeting['instructions']}\n\n{_SETTING}",
        }
        offered = {tool["name"]: tool for tool in _request(client, "tools/list")["tools"]}
        self.tools = [_as_function(offered[name]) for name in _TOOLS]
        self._arguments = {name: offered[name]["inputSchema"]["properties"] for name in _TOOLS}

    def has_tool(self, name: str) -> bool:
        return name in self._arguments

    def look_up(self, client: Client, call: Call, game: str, rules: int) -> str:
        """Answer a call of `look` or `rules`, about this game whichever the model names."""
        chosen = {k: v for k, v in call.arguments.items() if k not in _SET_BY_THE_RUNNER}
        fixed = {"game": game, "rules": rules}
        chosen |= {k: v for k, v in fixed.items() if k in self._arguments[call.name]}
        try:
            result = _request(client, "tools/call", name=call.name, arguments=chosen)
        except InvalidRequestError as error:
            return error.message
        return "".join(part["text"] for part in result["content"])
