"""Calls to the model. The openai package makes them, and retries them."""

import json
import re

import httpx
import openai

from twelvedeep.errors import TwelvedeepError
from twelvedeep.llm.answer import BROKEN, Answer, Json, decode, member, read_answer
from twelvedeep.llm.budget import Budget, Usage
from twelvedeep.llm.options import Options
from twelvedeep.llm.secret import Secret
from twelvedeep.llm.sizes import cut, json_size

_BYTES_IN_A_TOKEN = 3
_LONGEST_COMPLAINT = 500
_SECONDS_TO_CONNECT = 10

# Ollama, llama.cpp and Groq report a model's malformed call as an error of their own.
_MODELS_FAULT = re.compile(r"pars(e|ing) tool call|tool_use_failed", re.I)
_ADVICE = {
    401: "Check the key, which is read from $OPENAI_API_KEY or --key-variable.",
    404: "Check --model, and --base-url, which usually ends in /v1.",
}


class EndpointError(TwelvedeepError):
    """The endpoint gave no completion, even when asked again. The text holds no key."""


class RejectedError(EndpointError):
    """It refuses these messages, as it does when they are too long for the model."""


def _first_choice(body: object) -> object:
    choices = member(body, "choices")
    return choices[0] if choices and isinstance(choices, list) else None


def _expose_failure(response: httpx.Response) -> None:
    """Gateways send failures under 200. With a true status, each is retried as is due."""
    if response.is_success:
        body = decode(response.read())
        error = member(body, "error") or member(_first_choice(body), "error")
        if error or not isinstance(member(body, "choices"), list):
            code = _count(member(error, "code"))
            response.status_code = code if 400 <= code < 600 else 502


def _count(value: object) -> int:
    return value if isinstance(value, int) and value > 0 else 0


def _read_usage(request: Json, body: object) -> Usage:
    usage = member(body, "usage")
    read = _count(member(usage, "prompt_tokens"))
    if not read:
        return Usage(
            input_tokens=json_size(request) // _BYTES_IN_A_TOKEN,
            output_tokens=json_size(_first_choice(body)) // _BYTES_IN_A_TOKEN,
            estimated_calls=1,
        )
    # Some endpoints count reasoning in the total alone.
    total = _count(member(usage, "total_tokens"))
    return Usage(
        input_tokens=read,
        cached_tokens=_count(member(member(usage, "prompt_tokens_details"), "cached_tokens")),
        output_tokens=max(_count(member(usage, "completion_tokens")), total - read),
    )


class Endpoint:
    """One model at one address, for any number of threads. It follows no redirect or proxy."""

    def __init__(self, options: Options, secret: Secret, budget: Budget) -> None:
        self._settings = {**options.extra, "model": options.model}
        self._secret = secret
        self._budget = budget
        self._client = openai.OpenAI(
            base_url=options.base_url,
            api_key=secret.key or "none",
            max_retries=options.retries,
            timeout=httpx.Timeout(options.timeout, connect=_SECONDS_TO_CONNECT),
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,
                trust_env=False,
                verify=httpx.create_ssl_context(),  # which still reads $SSL_CERT_FILE
                event_hooks={"response": [_expose_failure]},
            ),
        )

    def close(self) -> None:
        self._client.close()

    def ask(self, messages: list[Json], tools: list[Json]) -> Answer:
        """Make one call. Raises CapError in its place, or EndpointError."""
        request = {**self._settings, "messages": messages, "tools": tools}
        self._budget.begin_call()
        try:
            # As plain JSON, since few endpoints keep to the package's types.
            response = self._client.post("/chat/completions", body=request, cast_to=httpx.Response)
        except openai.APIStatusError as error:
            if not _MODELS_FAULT.search(error.response.text):
                raise self._explain(error.response) from None
            self._budget.end_call(_read_usage(request, None))
            return Answer(fault=BROKEN)
        except openai.APIConnectionError as error:
            cause = self._quote(str(error.__cause__ or error))
            raise EndpointError(f"No answer from {self._client.base_url}: {cause}") from None
        body = decode(response.content)
        self._budget.end_call(_read_usage(request, body))
        return read_answer(_first_choice(body))

    def _quote(self, text: str) -> str:
        return cut(" ".join(self._secret.hide(text).split()), _LONGEST_COMPLAINT)

    def _explain(self, response: httpx.Response) -> EndpointError:
        status = response.status_code
        if response.is_redirect:
            place = self._quote(response.headers.get("Location", ""))
            return EndpointError(f"The endpoint redirects to {place}. Only --base-url is called.")
        # Written again, so that no unusual escape disguises the key.
        body = decode(response.content)
        said = self._quote(response.text if body is None else json.dumps(body, ensure_ascii=False))
        kind = RejectedError if status in (400, 413, 422) else EndpointError
        return kind(f"The endpoint failed with {status}: {said}\n{_ADVICE.get(status, '')}".strip())
