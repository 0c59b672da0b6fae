openapi: 3.1.0
info:
  title: Twelvedeep
  version: 1.0.0
  summary: A first-person, turn-based dungeon crawl, played over HTTP.
  description: |
    Create a game, then post one action for each turn. Every reply holds all that the player knows,
    and the actions that are legal next. `GET /rules` is the manual as data.

    **Compatibility.** Nothing here is renamed or removed, but things are added. A client must
    tolerate fields, kinds, event types and error codes that it does not know. Prose (`text`,
    `message`, `description` and the text view) may change in any release: read the facts beside it.

    **Input.** A body is JSON in UTF-8, whatever its `Content-Type`, and may have a byte order mark.
    Values and commands may be in any letter case, with outer spaces, and with spaces for
    underscores (`"Fire Bolt"`). An optional field may be `null`. An unknown or repeated field or
    query parameter, trailing text, a NUL, or a fraction where a whole number belongs is a 400.

    **Coordinates.** `x` grows east and `y` grows south, from 0. `ahead` and `right` are relative to
    the hero; negative is behind, or to the left.

    **Other formats.** Responses are described as JSON alone, so that generated clients have one
    type for each. The `format` parameter describes the text and binary forms.
servers:
  - url: http://127.0.0.1:8080
security:
  - {}
  - key: []
tags:
  - {name: play, description: Games and their turns.}
  - {name: history, description: What has happened in a game.}
  - {name: results, description: 'Challenges, scorecards and leaderboards.'}
  - {name: service, description: The rules and the server.}

paths:
  /games:
    post:
      operationId: createGame
      tags: [play]
      summary: Create a game, or import a replay
      description: With `actions`, the body is a replay, and the new game is at its last turn.
      parameters:
        - $ref: '#/components/parameters/fields'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/map'
        - $ref: '#/components/parameters/detail'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGame'}
            examples:
              new:
                value: {name: Kael, class: fighter, seed: 42}
              replay:
                value: {class: fighter, seed: '42', actions: [turn left, wait]}
      responses:
        '201': {$ref: '#/components/responses/Created'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/InvalidReplay'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}
    get:
      operationId: listGames
      tags: [play]
      summary: List games, newest first
      parameters:
        - name: status
          in: query
          description: Only games with this status. `playing` leaves out those whose scorecard has closed.
          schema: {$ref: '#/components/schemas/Status'}
        - name: class
          in: query
          description: Only games of this class.
          schema: {$ref: '#/components/schemas/Class'}
        - name: origin
          in: query
          description: Only games that came about in this way.
          schema: {type: string, enum: [new, sealed, fork, import]}
        - name: owner
          in: query
          description: Only this name's games. Only an observer gets any but its own.
          schema: {type: string}
        - name: limit
          in: query
          description: The most games on a page; 50 if left out.
          schema: {type: integer, minimum: 1, maximum: 1000}
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /games/{id}:
    parameters:
      - $ref: '#/components/parameters/id'
    get:
      operationId: getGame
      tags: [play]
      summary: Read a game's state
      description: The reply has no events.
      parameters:
        - $ref: '#/components/parameters/fields'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/map'
        - $ref: '#/components/parameters/detail'
      responses:
        '200': {$ref: '#/components/responses/Reply'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}
    delete:
      operationId: deleteGame
      tags: [play]
      summary: Delete a game
      description: Its forks stay whole.
      responses:
        '200':
          description: The game is gone.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deleted'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /games/{id}/actions:
    parameters:
      - $ref: '#/components/parameters/id'
    post:
      operationId: act
      tags: [play]
      summary: Play one action, or a list of them
      description: |
        A plain action takes one turn, and the others up to 200. A refused action changes
        nothing. With `if_turn`, a request whose reply was lost can be sent again safely.
      parameters:
        - $ref: '#/components/parameters/fields'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/map'
        - $ref: '#/components/parameters/detail'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ActionRequest'}
            examples:
              object:
                value: {type: move, direction: forward}
              command:
                value: {command: cast fire_bolt 3, if_turn: 17}
              travel:
                value: {type: travel, to: stairs}
              list:
                value: {commands: [move left, fight, take], note: 'Dodge, then finish it.'}
      responses:
        '200': {$ref: '#/components/responses/Reply'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /games/{id}/forks:
    parameters:
      - $ref: '#/components/parameters/id'
    post:
      operationId: forkGame
      tags: [play]
      summary: Copy a game, perhaps at an earlier turn or with other dice
      parameters:
        - $ref: '#/components/parameters/fields'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/map'
        - $ref: '#/components/parameters/detail'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Fork'}
            example: {turn: 10, dice_seed: '7', persist: false}
      responses:
        '201': {$ref: '#/components/responses/Created'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /games/{id}/replay:
    parameters:
      - $ref: '#/components/parameters/id'
    get:
      operationId: getReplay
      tags: [history]
      summary: Export a game
      responses:
        '200':
          description: The replay, which is a valid body for `POST /games`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Replay'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /games/{id}/log:
    parameters:
      - $ref: '#/components/parameters/id'
    get:
      operationId: getLog
      tags: [history]
      summary: Read the whole log, a page at a time
      parameters:
        - name: from
          in: query
          description: The `seq` of the first entry; 0 if left out.
          schema: {type: integer, minimum: 0}
        - name: limit
          in: query
          description: The most entries on a page; 200 if left out.
          schema: {type: integer, minimum: 1, maximum: 1000}
      responses:
        '200':
          description: A page of the log.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LogPage'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /games/{id}/stream:
    parameters:
      - $ref: '#/components/parameters/id'
    get:
      operationId: streamGame
      tags: [history]
      summary: Follow a game as it is played
      description: |
        Server-sent events, with no event names. The `data` of the first is the present reply, and
        one follows for each accepted request, until the game ends. An event's `id` is its turn.
        A request's note is the event's `note`, or as text a last line of `Note: ` and a JSON string.
        Comment lines keep the connection alive. `format=arrays` is a 400 here.
      parameters:
        - name: Last-Event-ID
          in: header
          description: The `id` of the last event that was read, as a browser sends it.
          schema: {type: string}
        - $ref: '#/components/parameters/fields'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/map'
        - $ref: '#/components/parameters/detail'
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema: {type: string}
        '204':
          description: The game ended with the event that `Last-Event-ID` names.
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /games/{id}/frames:
    parameters:
      - $ref: '#/components/parameters/id'
    get:
      operationId: getFrames
      tags: [history]
      summary: Read a game as its player saw it at past turns
      description: It works on sealed games. A page ends early rather than pass 16 MiB.
      parameters:
        - name: from
          in: query
          description: The turn of the first frame; 0 if left out.
          schema: {type: integer, minimum: 0}
        - name: every
          in: query
          description: The turns from one frame to the next; 1 if left out.
          schema: {type: integer, minimum: 1, maximum: 100000}
        - name: limit
          in: query
          description: The most frames on a page; 200 if left out.
          schema: {type: integer, minimum: 1, maximum: 1000}
        - $ref: '#/components/parameters/fields'
      responses:
        '200':
          description: A page of frames.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FramePage'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /challenges:
    get:
      operationId: listChallenges
      tags: [results]
      summary: List the challenges
      responses:
        '200':
          description: All that this server offers.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChallengeList'}
        default: {$ref: '#/components/responses/OtherError'}

  /scorecards:
    post:
      operationId: openScorecard
      tags: [results]
      summary: Enter a challenge
      description: |
        Makes a scorecard and all its sealed games, or nothing. Any key may read them, every attempt
        counts, and no request deletes one.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewScorecard'}
            example: {challenge: sprint, agent: my-bot 1.2}
      responses:
        '201':
          description: The new scorecard.
          headers:
            Location:
              description: Its path.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scorecard'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}
    get:
      operationId: listScorecards
      tags: [results]
      summary: List the caller's scorecards, newest first
      parameters:
        - name: limit
          in: query
          description: The most scorecards on a page; 20 if left out.
          schema: {type: integer, minimum: 1, maximum: 50}
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of scorecards, without their `games`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScorecardList'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /scorecards/{id}:
    parameters:
      - $ref: '#/components/parameters/scorecard'
    get:
      operationId: getScorecard
      tags: [results]
      summary: Read anyone's scorecard
      responses:
        '200':
          description: The scorecard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scorecard'}
        '404': {$ref: '#/components/responses/NotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}
    delete:
      operationId: deleteScorecard
      tags: [results]
      summary: Always refused
      responses:
        '403':
          description: '`on_scorecard`: only the operator can withdraw one.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Error'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/OtherError'}

  /scorecards/{id}/close:
    parameters:
      - $ref: '#/components/parameters/scorecard'
    post:
      operationId: closeScorecard
      tags: [results]
      summary: Count each game as it stands
      description: Only for its owner. Closing again changes nothing.
      responses:
        '200':
          description: The closed scorecard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scorecard'}
        '404': {$ref: '#/components/responses/NotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /leaderboards/{challenge}:
    get:
      operationId: getLeaderboard
      tags: [results]
      summary: Read a challenge's leaderboard
      description: |
        One entry for each owner and agent, which pools all their closed scorecards on the present
        terms. Entries rank by the lower end of `score_interval`, and then by who entered first.
      parameters:
        - name: challenge
          in: path
          required: true
          description: The challenge's name, in any letter case.
          schema: {type: string}
        - name: limit
          in: query
          description: The most entries on a page; 50 if left out.
          schema: {type: integer, minimum: 1, maximum: 100}
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of the leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Leaderboard'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /batch:
    post:
      operationId: batch
      tags: [play]
      summary: Play many actions, in any games, in one request
      description: |
        Steps run in order, and each succeeds or fails on its own. After 20,000 turns played or
        replayed, or 16 MiB of reply, the remaining steps get `batch_limit` and have no effect. The
        first step always runs.

        With `format=arrays` the answer is one record for each step, failed steps included. A
        step that reached no game has the record of rules 1, with `has_state` 0. With `format=text`,
        a line of `---` follows each result.
      parameters:
        - $ref: '#/components/parameters/fields'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/map'
        - $ref: '#/components/parameters/detail'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Batch'}
            example:
              steps:
                - {game: 5b0c7f0e-3d52-4c1b-9a41-0e6f2d8c7b19, action: {command: turn left}}
      responses:
        '200':
          description: One result for each step, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BatchResults'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /mcp:
    post:
      operationId: mcp
      tags: [play]
      summary: Model Context Protocol
      description: |
        Stateless, over Streamable HTTP. `tools/list` gives the tools, which answer in text.
        The protocol's own specification defines the
        messages and their headers, in revision 2026-07-28 and those back to 2025-03-26. That one
        also allows an array of messages as the body, and is then answered with an array.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JsonRpc'}
            example: {jsonrpc: '2.0', id: 1, method: tools/list}
      responses:
        '200':
          description: A JSON-RPC response.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JsonRpc'}
        '202':
          description: The message was a notification, and has no response.
        default:
          description: A JSON-RPC error, or an error of the API if the request never reached MCP.
          content:
            application/json:
              schema:
                anyOf:
                  - $ref: '#/components/schemas/JsonRpc'
                  - $ref: '#/components/schemas/Error'

  /rules:
    get:
      operationId: getRules
      tags: [service]
      summary: The manual as data
      security: []
      parameters:
        - name: rules
          in: query
          description: A rules number; 1 if left out.
          schema: {type: integer, minimum: 1}
      responses:
        '200':
          description: The rules, in a fixed order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rules'}
        '400': {$ref: '#/components/responses/BadRequest'}
        default: {$ref: '#/components/responses/OtherError'}

  /:
    get:
      operationId: getIndex
      tags: [service]
      summary: The server's version and routes
      security: []
      responses:
        '200':
          description: The index.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Index'}
        '302':
          $ref: '#/components/responses/ToPage'
          description: Only for a browser, whose `Accept` names `application/xhtml+xml`.
        default: {$ref: '#/components/responses/OtherError'}

  /health:
    get:
      operationId: getHealth
      tags: [service]
      summary: Whether the server and its store are ready
      security: []
      responses:
        '200':
          description: Ready.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Readiness'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherError'}

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Requests, latency, games and commits
      responses:
        '200':
          description: Metrics in the Prometheus text format.
          content:
            text/plain:
              schema: {type: string}
        default: {$ref: '#/components/responses/OtherError'}

  /openapi.yaml:
    get:
      operationId: getSpecification
      tags: [service]
      summary: This document
      security: []
      responses:
        '200':
          description: The specification.
          content:
            application/yaml:
              schema: {type: string}
        default: {$ref: '#/components/responses/OtherError'}

  /ui/:
    get:
      operationId: getPage
      tags: [service]
      summary: The page, for a browser
      security: []
      responses:
        '200': {$ref: '#/components/responses/PageFile'}
        '304': {description: '`If-None-Match` names its `ETag`.'}
        default: {$ref: '#/components/responses/OtherError'}

  /ui:
    get:
      operationId: findPage
      tags: [service]
      summary: The way to the page
      security: []
      responses:
        '302': {$ref: '#/components/responses/ToPage'}
        default: {$ref: '#/components/responses/OtherError'}

  /ui/{file}:
    get:
      operationId: getPageFile
      tags: [service]
      summary: A file of the page
      security: []
      parameters:
        - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/PageFile'}
        '304': {description: '`If-None-Match` names its `ETag`.'}
        default: {$ref: '#/components/responses/OtherError'}

  /ui/{folder}/{file}:
    get:
      operationId: getPageFolderFile
      tags: [service]
      summary: A file in one of the page's folders
      security: []
      parameters:
        - {name: folder, in: path, required: true, schema: {type: string}}
        - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/PageFile'}
        '304': {description: '`If-None-Match` names its `ETag`.'}
        default: {$ref: '#/components/responses/OtherError'}

components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: |
        Needed if the server has `--keys`. A game exists only for the key's name that made it, unless
        it is on a scorecard. Under `--public-results`, challenges, leaderboards, scorecards and
        their games can be read with no key.

  parameters:
    id:
      name: id
      in: path
      required: true
      description: The game's id, in either letter case.
      schema: {type: string, format: uuid}
    scorecard:
      name: id
      in: path
      required: true
      description: The scorecard's id, in either letter case.
      schema: {type: string, format: uuid}
    cursor:
      name: cursor
      in: query
      description: The `next` of the page before.
      schema: {type: string}
    fields:
      name: fields
      in: query
      description: |
        The parts of a JSON reply to keep, joined by commas: `events`, `player`, `map`, `monsters`,
        `items`, `set_pieces`, `interaction`, `legal_actions`, `log`, `summary`. The scalars always
        stay, so an empty value keeps them alone. Without this parameter, every part is present.
      schema: {type: string}
      example: player,monsters
    format:
      name: format
      in: query
      description: |
        - `json`, if left out.
        - `text` gives `text/plain` for people and language models, errors included. It is at most
          5,000 bytes, or 4,000 under rules 1, unless `map=full`.
        - `arrays` gives `application/octet-stream` for learning agents: one little-endian record
          for each reply, laid out as `observation` in `/rules` says. Outside a batch, an error is
          still JSON.
      schema: {type: string, enum: [json, text, arrays]}
    map:
      name: map
      in: query
      description: How much of the known map the text view shows; `near` if left out.
      schema: {type: string, enum: [near, full]}
    detail:
      name: detail
      in: query
      description: |
        How much the text view tells; `full` if left out. `brief` gives what happened and what bears
        on the next move, and leaves out the map and what the request did not change.
      schema: {type: string, enum: [full, brief]}

  responses:
    PageFile:
      description: The file, with an `ETag`. The files' names may change in any release.
      content:
        text/html: {schema: {type: string}}
        text/css: {schema: {type: string}}
        text/javascript: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
    ToPage:
      description: '`Location` is `ui/`.'
      content:
        text/plain: {schema: {type: string}}
    Reply:
      description: The game as the player now knows it.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Reply'}
    Created:
      description: The new game.
      headers:
        Location:
          description: The game's path.
          schema: {type: string}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Reply'}
    BadRequest:
      description: Not a valid request. The message names the field and what it takes.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
          example:
            error:
              code: invalid_value
              message: "'class' cannot be 'bard'. It takes one of: fighter, rogue, cleric, wizard."
    GameNotFound:
      description: No game has this id, or it belongs to another key.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    NotFound:
      description: '`scorecard_not_found` or `challenge_not_found`.'
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Conflict:
      description: |
        `stale_turn`, with the present `state`, if the game is not at `if_turn`. Otherwise
        `game_ended` or `scorecard_closed`.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    TooLarge:
      description: |
        The body is over 64 KiB (4 MiB for a new game or a batch), or has over 131,072 values, 64
        keys in an object, 16 levels of nesting or 1,024 steps.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Refused:
      description: A valid action that the rules refuse. Nothing changed.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
          example:
            error: {code: blocked, message: A wall blocks the way.}
    InvalidReplay:
      description: A refused action, a wrong checksum, or an unknown `format` or `rules`. No game is made.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Unavailable:
      description: |
        `server_full`: nothing was done. `storage_unavailable`: an action may have been stored, so
        resend it with `if_turn`.
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: {type: integer}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    OtherError:
      description: |
        Any other error, such as 401 `unauthorized`; 403 `forbidden_origin`, `read_only`, `sealed` or
        `on_scorecard`; 405 `method_not_allowed` (with `Allow`); 408 `request_timeout`; 429
        `quota_exceeded` (nothing was done; with `Retry-After` if waiting helps); or 500
        `game_damaged`.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}

  schemas:
    # Values.
    GameId:
      type: string
      format: uuid
      pattern: '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
    Kind:
      description: A name that `/rules` explains. More may be added.
      type: string
      pattern: '^[a-z][a-z0-9_]*$'
    KindOrNull:
      type: [string, 'null']
      pattern: '^[a-z][a-z0-9_]*$'
    Floor: {type: integer, minimum: 1, maximum: 12}
    Seed:
      description: 64 bits, as a string of digits so that nothing rounds it.
      type: string
      pattern: '^[0-9]{1,20}$'
    SeedOrSealed:
      description: As a Seed, or null while the game is sealed.
      type: [string, 'null']
      pattern: '^[0-9]{1,20}$'
    Origin:
      description: How a game came about. Null for one that was stored by release 1.0.0.
      type: [string, 'null']
      enum: [new, sealed, fork, import, null]
    Cursor:
      description: The `cursor` of the next page, or null on the last.
      type: [string, 'null']
    SeedInput:
      description: A string of digits up to 2^64-1, or a whole number below 2^53.
      type: [string, integer, 'null']
      pattern: '^[0-9]+$'
      minimum: 0
      maximum: 9007199254740991
    Count: {type: integer, minimum: 0}
    X: {type: integer, minimum: 0, maximum: 47}
    'Y': {type: integer, minimum: 0, maximum: 31}
    Name: {type: string, minLength: 1, maxLength: 32}
    Class: {type: string, enum: [fighter, rogue, cleric, wizard]}
    Status: {type: string, enum: [playing, game_over, victory, timed_out]}
    Ability: {type: string, enum: [str, dex, con, int, wis, cha]}
    Slot: {type: string, enum: [weapon, armor, shield, ring, amulet]}
    BackpackSlot: {type: integer, minimum: 0, maximum: 19}
    Dice:
      description: '`count` dice of `sides` sides, plus `bonus`.'
      type: object
      required: [count, sides, bonus]
      properties:
        count: {$ref: '#/components/schemas/Count'}
        sides: {$ref: '#/components/schemas/Count'}
        bonus: {type: integer}

    # Requests.
    NewGame:
      type: object
      additionalProperties: false
      required: [class]
      properties:
        class: {$ref: '#/components/schemas/Class'}
        name:
          description: Any script, with no control characters. "Adventurer" if left out.
          type: [string, 'null']
          minLength: 1
          maxLength: 32
        seed:
          $ref: '#/components/schemas/SeedInput'
          description: Decides the world. Random if left out, but a replay requires it.
        dice_seed:
          $ref: '#/components/schemas/SeedInput'
          description: Decides all that is rolled in play. The same as `seed` if left out.
        max_turns:
          description: The game times out at this turn; 100000 if left out.
          type: [integer, 'null']
          minimum: 1
          maximum: 100000
        rules:
          description: 1 if left out, in every release. `GET /` gives the newest.
          type: [integer, 'null']
          minimum: 1
        first_floor:
          description: |
            From rules 2; 1 if left out. Past floor 1 the hero starts with what is usual there.
          type: [integer, 'null']
          minimum: 1
          maximum: 12
        last_floor:
          description: From rules 2; 12 if left out. Going down from it is a victory.
          type: [integer, 'null']
          minimum: 1
          maximum: 12
        sealed:
          description: |
            True has the server draw both seeds, and withhold them, the replay and forks until the
            game ends. It takes no `seed`, `dice_seed` or `actions`, and `rules` from 2: the newest
            if left out.
          type: [boolean, 'null']
        persist:
          description: False keeps the game in memory only, until it has been idle too long.
          type: [boolean, 'null']
        format:
          description: The replay's format, which is 1.
          type: [integer, 'null']
        actions:
          description: Plain actions to play at once, each a command or an object.
          type: [array, 'null']
          items:
            oneOf:
              - type: string
              - $ref: '#/components/schemas/Action'
              - $ref: '#/components/schemas/CommandAction'
        reseeds:
          description: By rising turn.
          type: [array, 'null']
          items:
            type: object
            additionalProperties: false
            required: [turn, dice_seed]
            properties:
              turn: {$ref: '#/components/schemas/Count'}
              dice_seed: {type: [string, integer]}
        checksum:
          description: If given, the game after `actions` must have this checksum.
          type: [string, 'null']
    Fork:
      type: object
      additionalProperties: false
      properties:
        turn:
          description: The turn to rewind to; the present one if left out.
          type: [integer, 'null']
          minimum: 0
        dice_seed:
          $ref: '#/components/schemas/SeedInput'
          description: Restarts the dice at the fork. The world stays the same.
        persist:
          description: As the parent if left out.
          type: [boolean, 'null']
    Batch:
      type: object
      additionalProperties: false
      required: [steps]
      properties:
        steps:
          type: array
          maxItems: 1024
          items:
            type: object
            additionalProperties: false
            required: [game, action]
            properties:
              game: {type: string, format: uuid}
              action: {$ref: '#/components/schemas/ActionRequest'}
    JsonRpc:
      type: object
      additionalProperties: true
      required: [jsonrpc]
      properties:
        jsonrpc: {type: string, const: '2.0'}

    # Actions.
    IfTurn:
      description: Act only if the game is at this turn. Otherwise the answer is `stale_turn`.
      type: [integer, 'null']
      minimum: 0
    Note:
      description: |
        Up to 2,000 bytes of the caller's own text, kept with the first turn played. A game holds
        8 MiB of them, and past that the action is `too_large` and is not played.
      type: [string, 'null']
      maxLength: 2000
    Target:
      description: |
        A monster's id. If left out, melee takes the monster ahead, and a shot or spell the nearest
        that it can reach.
      type: [integer, 'null']
      minimum: 1
      maximum: 65535
    ActionRequest:
      description: An action as an object, or as a command, which may also be a bare string.
      oneOf:
        - $ref: '#/components/schemas/Action'
        - $ref: '#/components/schemas/ExploreAction'
        - $ref: '#/components/schemas/TravelToTileAction'
        - $ref: '#/components/schemas/TravelToStairsAction'
        - $ref: '#/components/schemas/FightAction'
        - $ref: '#/components/schemas/ErrandAction'
        - $ref: '#/components/schemas/TakeTileAction'
        - $ref: '#/components/schemas/UseKindAction'
        - $ref: '#/components/schemas/ItemKindAction'
        - $ref: '#/components/schemas/CommandAction'
        - $ref: '#/components/schemas/CommandList'
        - type: string
    Action:
      description: A plain action, which takes one turn.
      oneOf:
        - $ref: '#/components/schemas/MoveAction'
        - $ref: '#/components/schemas/TurnAction'
        - $ref: '#/components/schemas/AttackAction'
        - $ref: '#/components/schemas/CastAction'
        - $ref: '#/components/schemas/FeatureAction'
        - $ref: '#/components/schemas/UseAction'
        - $ref: '#/components/schemas/ItemAction'
        - $ref: '#/components/schemas/UnequipAction'
        - $ref: '#/components/schemas/SimpleAction'
        - $ref: '#/components/schemas/RestAction'
        - $ref: '#/components/schemas/LearnAction'
    MoveAction:
      description: Left and right are sidesteps.
      type: object
      additionalProperties: false
      required: [type, direction]
      properties:
        type: {type: string, enum: [move]}
        direction: {type: string, enum: [forward, back, left, right]}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    TurnAction:
      type: object
      additionalProperties: false
      required: [type, direction]
      properties:
        type: {type: string, enum: [turn]}
        direction: {type: string, enum: [left, right, around]}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    AttackAction:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, enum: [attack]}
        target: {$ref: '#/components/schemas/Target'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    CastAction:
      type: object
      additionalProperties: false
      required: [type, spell]
      properties:
        type: {type: string, enum: [cast]}
        spell: {$ref: '#/components/schemas/Kind'}
        target: {$ref: '#/components/schemas/Target'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    FeatureAction:
      type: object
      additionalProperties: false
      required: [type, feature]
      properties:
        type: {type: string, enum: [feature]}
        feature: {$ref: '#/components/schemas/Kind'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    UseAction:
      type: object
      additionalProperties: false
      required: [type, item]
      properties:
        type: {type: string, enum: [use]}
        item: {$ref: '#/components/schemas/BackpackSlot'}
        target: {$ref: '#/components/schemas/Target'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    ItemAction:
      type: object
      additionalProperties: false
      required: [type, item]
      properties:
        type: {type: string, enum: [equip, drop]}
        item: {$ref: '#/components/schemas/BackpackSlot'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    UnequipAction:
      type: object
      additionalProperties: false
      required: [type, slot]
      properties:
        type: {type: string, enum: [unequip]}
        slot: {$ref: '#/components/schemas/Slot'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    SimpleAction:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, enum: [interact, search, wait]}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    RestAction:
      type: object
      additionalProperties: false
      required: [type, length]
      properties:
        type: {type: string, enum: [rest]}
        length: {type: string, enum: [short, long]}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    LearnAction:
      description: Takes one of `player.talent_offer`. From rules 2.
      type: object
      additionalProperties: false
      required: [type, talent]
      properties:
        type: {type: string, enum: [learn]}
        talent: {$ref: '#/components/schemas/Kind'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    ExploreAction:
      description: Walks toward what is unexplored, until there is a monster, damage or a find.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, enum: [explore]}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    TravelToTileAction:
      description: Walks to a known tile, and ends facing one that cannot be entered.
      type: object
      additionalProperties: false
      required: [type, x, 'y']
      properties:
        type: {type: string, enum: [travel]}
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    TravelToStairsAction:
      type: object
      additionalProperties: false
      required: [type, to]
      properties:
        type: {type: string, enum: [travel]}
        to: {type: string, enum: [stairs]}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    FightAction:
      description: |
        Closes in on a monster, by default the nearest, and attacks it with the weapon or a better
        cantrip until it is dead or out of sight, or the caller has something to decide.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, enum: [fight]}
        target: {$ref: '#/components/schemas/Target'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    ErrandAction:
      description: |
        `take` takes the nearest free item, or opens the nearest chest. `descend` travels to the
        stairs and goes down. `hold` waits up to 20 turns, until a monster is next to the hero.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, enum: [take, descend, hold]}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    TakeTileAction:
      description: Walks to a tile, and takes, buys or opens what is there.
      type: object
      additionalProperties: false
      required: [type, x, 'y']
      properties:
        type: {type: string, enum: [take]}
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    UseKindAction:
      description: Uses the item in the lowest slot that holds one of this kind.
      type: object
      additionalProperties: false
      required: [type, item]
      properties:
        type: {type: string, enum: [use]}
        item: {$ref: '#/components/schemas/Kind'}
        target: {$ref: '#/components/schemas/Target'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    ItemKindAction:
      type: object
      additionalProperties: false
      required: [type, item]
      properties:
        type: {type: string, enum: [equip, drop]}
        item: {$ref: '#/components/schemas/Kind'}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    CommandList:
      description: |
        Plays them in order, in one commit, until one is refused or falls short of its aim, or the
        caller has something to decide. `if_turn` guards the first.
      type: object
      additionalProperties: false
      required: [commands]
      properties:
        commands:
          description: Each is a command, or an action's object with no `if_turn` or `note`.
          type: array
          minItems: 1
          maxItems: 32
          items:
            oneOf:
              - type: string
              - {type: object, additionalProperties: true}
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}
    CommandAction:
      type: object
      additionalProperties: false
      required: [command]
      properties:
        command:
          description: An action as one line.
          type: string
          examples: [move forward, attack 3, cast fire_bolt, use 4, rest short, travel 12 5]
        if_turn: {$ref: '#/components/schemas/IfTurn'}
        note: {$ref: '#/components/schemas/Note'}

    # Replies.
    Reply:
      type: object
      required: [id, state]
      properties:
        id: {$ref: '#/components/schemas/GameId'}
        origin: {$ref: '#/components/schemas/Origin'}
        stopped:
          description: Why a command of several turns, or a list, stopped. Otherwise absent.
          type: string
          enum: [arrived, explored, damage, monster, find, limit, ended, done, lost, intent,
                 condition, hurt, refused]
        played:
          description: After a list, how many of its commands played a turn.
          type: integer
          minimum: 1
          maximum: 32
        refusal:
          description: With `stopped` as `refused`, the error of the command after those.
          type: object
          required: [code, message]
          properties:
            code: {type: string}
            message: {type: string, minLength: 1}
        note:
          description: The player's own text. Only in a stream, and only if the request had one.
          type: string
        events:
          description: This request's entries of the log.
          type: array
          items: {$ref: '#/components/schemas/Entry'}
        state: {$ref: '#/components/schemas/State'}
      examples:
        - id: 5b0c7f0e-3d52-4c1b-9a41-0e6f2d8c7b19
          events: []
          state:
            {status: playing, turn: 17, max_turns: 100000, floor: 1, theme: cellars, score: 40,
             seed: '42', dice_seed: '42', rules: 1, interaction: null, summary: null,
             legal_actions: [{type: move, direction: forward}, {type: wait}]}
    State:
      description: |
        All that the player knows, and nothing of the server's: equal games give equal bytes. The
        parts that are not required are absent only if `fields` leaves them out, or the game's rules
        lack them.
      type: object
      required: [status, turn, max_turns, floor, theme, score, seed, dice_seed, rules]
      properties:
        status: {$ref: '#/components/schemas/Status'}
        turn: {$ref: '#/components/schemas/Count'}
        max_turns: {type: integer, minimum: 1, maximum: 100000}
        floor: {type: integer, minimum: 1, maximum: 12}
        theme: {$ref: '#/components/schemas/Kind'}
        score: {type: integer, minimum: 0, description: Never falls.}
        seed: {$ref: '#/components/schemas/SeedOrSealed'}
        dice_seed:
          $ref: '#/components/schemas/SeedOrSealed'
          description: The latest, if the dice have been restarted.
        rules: {type: integer, minimum: 1}
        first_floor: {$ref: '#/components/schemas/Floor', description: From rules 2.}
        last_floor: {$ref: '#/components/schemas/Floor', description: From rules 2.}
        player: {$ref: '#/components/schemas/Player'}
        map: {$ref: '#/components/schemas/Map'}
        monsters:
          description: Those in sight, by id.
          type: array
          items: {$ref: '#/components/schemas/Monster'}
        items:
          description: Those known on this floor, as last seen.
          type: array
          items: {$ref: '#/components/schemas/FloorItem'}
        set_pieces:
          description: Those known on this floor. To accept one removes them all. From rules 2.
          type: array
          items: {$ref: '#/components/schemas/SetPiece'}
        interaction:
          description: What `interact` would try, or null.
          oneOf: [{$ref: '#/components/schemas/Interaction'}, {type: 'null'}]
        legal_actions:
          description: |
            Exactly the plain actions that would be accepted, without targets. Each can be posted as
            it is. Empty only once the game has ended.
          type: array
          items: {$ref: '#/components/schemas/Action'}
        log:
          description: The last entries, oldest first.
          type: array
          maxItems: 5
          items: {$ref: '#/components/schemas/Entry'}
        summary:
          description: Null until the game ends.
          oneOf: [{$ref: '#/components/schemas/Summary'}, {type: 'null'}]
    Player:
      type: object
      required:
        [name, class, level, xp, xp_level, xp_next, hp, max_hp, ac, x, 'y', facing, gold, gold_found,
         keys, rations, hit_dice, monsters_slain, monsters_seen, abilities, saves, proficiency,
         attack_bonus, damage, attacks, range, spell_attack, spell_dc, stealth, perception,
         conditions, features, spells, spell_slots, equipment, backpack]
      properties:
        name: {$ref: '#/components/schemas/Name'}
        class: {$ref: '#/components/schemas/Class'}
        level: {type: integer, minimum: 1, maximum: 10}
        xp: {$ref: '#/components/schemas/Count'}
        xp_level: {type: integer, description: The total at which this level began.}
        xp_next:
          description: The total at which the next level begins; null at level 10.
          type: [integer, 'null']
        hp: {$ref: '#/components/schemas/Count'}
        max_hp: {type: integer, minimum: 1}
        ac: {type: integer}
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        facing: {type: string, enum: [north, east, south, west]}
        gold: {$ref: '#/components/schemas/Count'}
        gold_found: {type: integer, minimum: 0, description: 'All gold collected, spent or not.'}
        keys: {$ref: '#/components/schemas/Count'}
        rations: {$ref: '#/components/schemas/Count'}
        hit_dice: {$ref: '#/components/schemas/Count'}
        monsters_slain: {$ref: '#/components/schemas/Count'}
        monsters_seen: {type: integer, minimum: 0, description: The highest monster id so far.}
        abilities:
          type: object
          required: [str, dex, con, int, wis, cha]
          properties:
            str: {$ref: '#/components/schemas/AbilityScore'}
            dex: {$ref: '#/components/schemas/AbilityScore'}
            con: {$ref: '#/components/schemas/AbilityScore'}
            int: {$ref: '#/components/schemas/AbilityScore'}
            wis: {$ref: '#/components/schemas/AbilityScore'}
            cha: {$ref: '#/components/schemas/AbilityScore'}
        saves:
          description: The bonus to each saving throw.
          type: object
          required: [str, dex, con, int, wis, cha]
          properties:
            str: {type: integer}
            dex: {type: integer}
            con: {type: integer}
            int: {type: integer}
            wis: {type: integer}
            cha: {type: integer}
        proficiency: {type: integer}
        attack_bonus: {type: integer, description: With the weapon in hand.}
        damage: {$ref: '#/components/schemas/Dice'}
        attacks: {type: integer, minimum: 1, description: Rolls for each attack action.}
        range: {type: integer, minimum: 1, description: Of the weapon in hand; 1 is melee.}
        spell_attack: {type: integer}
        spell_dc: {type: integer}
        stealth: {type: integer}
        perception: {type: integer}
        conditions:
          type: array
          items:
            type: object
            required: [kind, turns]
            properties:
              kind: {$ref: '#/components/schemas/Kind'}
              turns: {type: integer, minimum: 1}
        features:
          type: array
          items:
            type: object
            required: [kind, left, max, passive]
            properties:
              kind: {$ref: '#/components/schemas/Kind'}
              left: {$ref: '#/components/schemas/Count'}
              max: {$ref: '#/components/schemas/Count'}
              passive: {type: boolean, description: 'It works by itself, and has no uses.'}
        spells:
          type: array
          items:
            type: object
            required: [kind, level]
            properties:
              kind: {$ref: '#/components/schemas/Kind'}
              level: {type: integer, minimum: 0, description: 0 for a cantrip.}
        spell_slots:
          type: array
          items:
            type: object
            required: [level, left, max]
            properties:
              level: {type: integer, minimum: 1}
              left: {$ref: '#/components/schemas/Count'}
              max: {type: integer, minimum: 1}
        equipment:
          type: object
          required: [weapon, armor, shield, ring, amulet]
          properties:
            weapon: {$ref: '#/components/schemas/Equipped'}
            armor: {$ref: '#/components/schemas/Equipped'}
            shield: {$ref: '#/components/schemas/Equipped'}
            ring: {$ref: '#/components/schemas/Equipped'}
            amulet: {$ref: '#/components/schemas/Equipped'}
        backpack:
          description: The slots that hold something.
          type: array
          maxItems: 20
          items: {$ref: '#/components/schemas/BackpackItem'}
        talents: {$ref: '#/components/schemas/Kinds', description: Those learned. From rules 2.}
        talent_offer:
          $ref: '#/components/schemas/Kinds'
          description: The three that `learn` may take, or none. From rules 2.
    AbilityScore:
      type: object
      required: [score, modifier]
      properties:
        score: {type: integer, minimum: 1}
        modifier: {type: integer}
    Enchantment: {type: integer, minimum: 0, maximum: 3}
    Corrosion:
      description: Counts against the item's bonus until a long rest. Absent if there is none.
      type: integer
      minimum: 1
    Equipped:
      oneOf: [{$ref: '#/components/schemas/Item'}, {type: 'null'}]
    Item:
      type: object
      required: [kind, name, category, bonus]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        category: {$ref: '#/components/schemas/Kind'}
        bonus: {$ref: '#/components/schemas/Enchantment'}
        corrosion: {$ref: '#/components/schemas/Corrosion'}
    BackpackItem:
      type: object
      required: [item, kind, name, category, bonus]
      properties:
        item: {$ref: '#/components/schemas/BackpackSlot'}
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        category: {$ref: '#/components/schemas/Kind'}
        bonus: {$ref: '#/components/schemas/Enchantment'}
        corrosion: {$ref: '#/components/schemas/Corrosion'}
    FloorItem:
      type: object
      required: [kind, name, category, bonus, x, 'y']
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        category: {$ref: '#/components/schemas/Kind'}
        bonus: {$ref: '#/components/schemas/Enchantment'}
        corrosion: {$ref: '#/components/schemas/Corrosion'}
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        amount: {type: integer, minimum: 1, description: The coins in a pile of gold.}
        price: {type: integer, minimum: 1, description: Only on a shop's ware.}
    Map:
      type: object
      required: [explored, visible, traps, sensed]
      properties:
        explored: {$ref: '#/components/schemas/Terrain'}
        visible: {$ref: '#/components/schemas/Terrain'}
        traps:
          type: array
          items:
            type: object
            required: [kind, x, 'y']
            properties:
              kind: {$ref: '#/components/schemas/Kind'}
              x: {$ref: '#/components/schemas/X'}
              'y': {$ref: '#/components/schemas/Y'}
        sensed:
          description: Where Detect Magic sensed something.
          type: array
          items:
            type: object
            required: [x, 'y']
            properties:
              x: {$ref: '#/components/schemas/X'}
              'y': {$ref: '#/components/schemas/Y'}
    Terrain:
      description: |
        Rows of equal length, cropped to the box round their tiles; `x` and `y` place the first
        character. A space is not known, or not in sight. `tiles` in `/rules` lists the symbols.
      type: object
      required: [x, 'y', rows]
      properties:
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        rows:
          type: array
          minItems: 1
          maxItems: 32
          items: {type: string, minLength: 1, maxLength: 48}
      examples:
        - {x: 10, 'y': 3, rows: ['#####', '#...+']}
    Monster:
      type: object
      required: [id, kind, name, x, 'y', ahead, right, health, aware, conditions]
      properties:
        id:
          description: Counts up by first sighting across the whole game, and is never reused.
          type: integer
          minimum: 1
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        ahead: {type: integer}
        right: {type: integer}
        health: {type: string, enum: [unhurt, wounded, badly_wounded, near_death]}
        aware: {type: boolean, description: Whether it has noticed the hero.}
        conditions:
          type: array
          items:
            type: object
            required: [kind]
            properties:
              kind: {$ref: '#/components/schemas/Kind'}
        champion:
          $ref: '#/components/schemas/KindOrNull'
          description: The tag that it has beyond those of its kind. From rules 2.
        intent:
          description: From rules 2.
          oneOf: [{$ref: '#/components/schemas/Intent'}, {type: 'null'}]
      examples:
        - {id: 1, kind: goblin, name: Goblin, x: 14, 'y': 4, ahead: 2, right: -1, health: wounded,
           aware: true, conditions: []}
    Intent:
      description: What a monster will do on its next turn. It hits whoever is then on the tiles.
      type: object
      required: [kind, tiles]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        tiles:
          type: array
          items:
            type: object
            required: [x, 'y']
            properties:
              x: {$ref: '#/components/schemas/X'}
              'y': {$ref: '#/components/schemas/Y'}
    SetPiece:
      description: A bargain. To face it and `interact` takes both its risk and its prize.
      type: object
      required: [kind, name, x, 'y', risk, prize, cost, gain, item, guard, champion]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        risk: {type: string, description: One sentence.}
        prize: {type: string, description: One sentence.}
        cost: {type: integer, minimum: 0, description: 'The number in `risk`, or 0.'}
        gain: {type: integer, minimum: 0, description: 'The number in `prize`, or 0.'}
        item: {$ref: '#/components/schemas/Equipped', description: The item that it gives.}
        guard: {$ref: '#/components/schemas/KindOrNull', description: The monster that it calls up.}
        champion: {$ref: '#/components/schemas/KindOrNull', description: That monster's extra tag.}
    Interaction:
      type: object
      required: [kind, x, 'y', name]
      properties:
        kind:
          type: string
          x-extensible-enum: [open, close, unlock, take, buy, drink, disarm, descend, accept]
          description: One of open, close, unlock, take, buy, drink, disarm, descend and accept.
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        name: {type: string}
    Entry:
      description: |
        A line of the log, with those of the facts behind it that apply. Each change of the hero's
        HP is exactly one entry with `target` 0 and `damage` or `healed`.
      type: object
      required: [seq, turn, type, tone, text]
      properties:
        seq: {type: integer, minimum: 0, description: Counts the game's entries from 0.}
        turn: {type: integer, minimum: 0, description: The turn that the action led to.}
        type: {$ref: '#/components/schemas/Kind'}
        tone: {type: string, enum: [normal, danger, heal, magic, loot]}
        text: {type: string, minLength: 1}
        actor: {$ref: '#/components/schemas/Party'}
        actor_kind: {$ref: '#/components/schemas/Kind'}
        target: {$ref: '#/components/schemas/Party'}
        target_kind: {$ref: '#/components/schemas/Kind'}
        side:
          description: Where a monster that is out of sight acted from.
          type: string
          enum: [ahead, right, behind, left]
        roll: {type: integer, minimum: 1, maximum: 20, description: The face of the d20 that counts.}
        bonus: {type: integer, description: Added to the roll.}
        ac: {type: integer}
        dc: {type: integer}
        edge: {type: string, enum: [advantage, disadvantage]}
        outcome: {type: string, enum: [miss, hit, critical, failure, success]}
        ability: {$ref: '#/components/schemas/Ability'}
        damage: {$ref: '#/components/schemas/Count'}
        damage_type: {$ref: '#/components/schemas/Kind'}
        excess:
          description: >-
            The part of a blow on the hero that cost no HP, because they had no more or Death Ward
            stopped it. `damage` is the HP lost, and the text gives the sum of the two.
          type: integer
          minimum: 1
        healed: {$ref: '#/components/schemas/Count'}
        amount: {type: integer, description: '`events` in `/rules` says what it is for each type.'}
        spell: {$ref: '#/components/schemas/Kind'}
        feature: {$ref: '#/components/schemas/Kind'}
        condition: {$ref: '#/components/schemas/Kind'}
        trap: {$ref: '#/components/schemas/Kind'}
        tag: {$ref: '#/components/schemas/Kind'}
        item_kind: {$ref: '#/components/schemas/Kind'}
        item_bonus: {type: integer}
        talent: {$ref: '#/components/schemas/Kind'}
        intent: {$ref: '#/components/schemas/Kind'}
        set_piece: {$ref: '#/components/schemas/Kind'}
        x: {$ref: '#/components/schemas/X'}
        'y': {$ref: '#/components/schemas/Y'}
        dice:
          description: The four dice of an ability score.
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
    Party:
      description: 0 for the hero, a monster's id, or null for a monster out of sight.
      type: [integer, 'null']
      minimum: 0
    Summary:
      type: object
      required: [floor, monsters_slain, turns, gold, level, score, cause]
      properties:
        floor: {type: integer}
        monsters_slain: {type: integer}
        turns: {type: integer}
        gold: {type: integer, description: 'All gold collected, spent or not.'}
        level: {type: integer}
        score: {type: integer}
        cause:
          type: object
          required: [kind, text]
          properties:
            kind:
              $ref: '#/components/schemas/Kind'
              description: A monster's or trap's kind, `poisoned`, `victory` or `turn_limit`.
            text: {type: string}
    Error:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, message]
          properties:
            code:
              description: Stable. `errors` in `/rules` explains each, and more may be added.
              type: string
              x-extensible-enum:
                [invalid_json, unknown_field, repeated_field, missing_field, invalid_value,
                 unauthorized, forbidden_origin, game_not_found, not_found, method_not_allowed,
                 request_timeout, stale_turn, game_ended, too_large, invalid_replay, batch_limit,
                 game_damaged, server_full, storage_unavailable, invalid_action, stunned, engulfed,
                 blocked, no_target, out_of_range, invalid_target, nothing_to_interact, no_key,
                 not_enough_gold, backpack_full, no_item, not_usable, not_equippable,
                 not_proficient, hands_full, nothing_to_enchant, spell_not_known, no_spell_slot,
                 feature_not_known, feature_passive, feature_spent, no_hit_dice, no_rations,
                 monster_in_sight, nothing_to_explore, stairs_not_found, no_path, already_there,
                 talent_not_offered, nothing_to_restore, sated, cannot_pay, read_only,
                 quota_exceeded, sealed, on_scorecard, scorecard_closed, scorecard_not_found,
                 challenge_not_found, nothing_to_take]
            message: {type: string, minLength: 1, description: The cause and the way out.}
        state:
          $ref: '#/components/schemas/State'
          description: Only with `stale_turn`.
    BatchResults:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            oneOf:
              - $ref: '#/components/schemas/Reply'
              - $ref: '#/components/schemas/Error'
    Replay:
      type: object
      required: [format, rules, name, class, seed, dice_seed, max_turns, actions, reseeds, checksum]
      properties:
        format: {type: integer, const: 1}
        rules: {type: integer, minimum: 1}
        name: {$ref: '#/components/schemas/Name'}
        class: {$ref: '#/components/schemas/Class'}
        seed: {$ref: '#/components/schemas/Seed'}
        dice_seed: {$ref: '#/components/schemas/Seed'}
        max_turns: {type: integer, minimum: 1, maximum: 100000}
        first_floor: {$ref: '#/components/schemas/Floor', description: From rules 2.}
        last_floor: {$ref: '#/components/schemas/Floor', description: From rules 2.}
        actions:
          description: One plain command for each turn.
          type: array
          items: {type: string}
        reseeds:
          description: A reseed at turn T restarts the dice just before `actions[T]`.
          type: array
          items:
            type: object
            required: [turn, dice_seed]
            properties:
              turn: {$ref: '#/components/schemas/Count'}
              dice_seed: {$ref: '#/components/schemas/Seed'}
        checksum:
          description: |
            FNV-1a 64 of the final `turn,floor,score,x,y,hp,xp,gold`, in decimal and joined by
            commas.
          type: string
          pattern: '^[0-9a-f]{16}$'
    LogPage:
      type: object
      required: [entries, next]
      properties:
        entries:
          type: array
          items: {$ref: '#/components/schemas/Entry'}
        next:
          description: The `from` of the next page, or null on the last.
          type: [integer, 'null']
    GameList:
      type: object
      required: [games, next]
      properties:
        games:
          type: array
          items:
            type: object
            required: [id, name, class, level, floor, turn, score, status, rules, created_at]
            properties:
              id: {$ref: '#/components/schemas/GameId'}
              name: {$ref: '#/components/schemas/Name'}
              class: {$ref: '#/components/schemas/Class'}
              level: {type: integer, minimum: 1}
              floor: {type: integer, minimum: 1}
              turn: {$ref: '#/components/schemas/Count'}
              score: {$ref: '#/components/schemas/Count'}
              status: {$ref: '#/components/schemas/Status'}
              rules: {type: integer, minimum: 1}
              created_at: {type: string, format: date-time}
              origin: {$ref: '#/components/schemas/Origin'}
              scorecard: {type: [string, 'null'], description: The id of the one that it is on.}
              cause:
                $ref: '#/components/schemas/KindOrNull'
                description: |
                  What killed the hero, as `summary.cause.kind`. Null if nothing did, or if they died
                  under release 1.0.0.
              owner: {type: [string, 'null'], description: Only for an observer's key.}
        next: {$ref: '#/components/schemas/Cursor'}
    FramePage:
      type: object
      required: [frames, next]
      properties:
        frames:
          type: array
          items:
            type: object
            required: [turn, action, note, state]
            properties:
              turn: {$ref: '#/components/schemas/Count'}
              action: {type: [string, 'null'], description: The command that led here.}
              note: {type: [string, 'null'], description: The player's own text for this turn. Forks and imports start with none.}
              events:
                description: Those of this turn alone.
                type: array
                items: {$ref: '#/components/schemas/Entry'}
              state: {$ref: '#/components/schemas/State'}
        next:
          description: The `from` of the next page, or null on the last.
          type: [integer, 'null']
    Terms:
      type: object
      required: [name, rules, classes, games_per_class, first_floor, last_floor, max_turns, hours]
      properties:
        name: {type: string, pattern: '^[a-z0-9_-]{1,32}$'}
        rules: {type: integer, minimum: 2}
        classes:
          type: array
          items: {$ref: '#/components/schemas/Class'}
        games_per_class: {type: integer, minimum: 1, maximum: 100}
        first_floor: {$ref: '#/components/schemas/Floor'}
        last_floor: {$ref: '#/components/schemas/Floor'}
        max_turns: {type: integer, minimum: 1, maximum: 100000}
        hours: {type: number, description: For how long a scorecard stays open.}
    Challenge:
      type: object
      required:
        [name, description, rules, classes, games_per_class, first_floor, last_floor, max_turns,
         hours]
      properties:
        name: {type: string, pattern: '^[a-z0-9_-]{1,32}$'}
        rules: {type: integer, minimum: 2}
        classes:
          type: array
          items: {$ref: '#/components/schemas/Class'}
        games_per_class: {type: integer, minimum: 1, maximum: 100}
        first_floor: {$ref: '#/components/schemas/Floor'}
        last_floor: {$ref: '#/components/schemas/Floor'}
        max_turns: {type: integer, minimum: 1, maximum: 100000}
        hours: {type: number, description: For how long a scorecard stays open.}
        description: {type: string}
    ChallengeList:
      type: object
      required: [challenges]
      properties:
        challenges:
          type: array
          items: {$ref: '#/components/schemas/Challenge'}
    NewScorecard:
      type: object
      additionalProperties: false
      required: [challenge, agent]
      properties:
        challenge: {type: string}
        agent:
          description: The name and version of what will play, with no control characters.
          type: string
          minLength: 1
          maxLength: 64
    Interval:
      description: The 95% Student's t interval of the mean score. Null for a single game.
      type: [array, 'null']
      items: {type: number}
      minItems: 2
      maxItems: 2
    ClassResult:
      type: object
      required: [games, wins, mean_score, score_interval, mean_floor]
      properties:
        games: {$ref: '#/components/schemas/Count'}
        wins: {$ref: '#/components/schemas/Count'}
        mean_score: {type: number}
        score_interval: {$ref: '#/components/schemas/Interval'}
        mean_floor: {type: number}
    Result:
      description: Every game counts as it stands, played or not.
      type: object
      required: [games, wins, mean_score, score_interval, mean_floor, by_class]
      properties:
        games: {$ref: '#/components/schemas/Count'}
        wins: {$ref: '#/components/schemas/Count'}
        mean_score: {type: number}
        score_interval: {$ref: '#/components/schemas/Interval'}
        mean_floor: {type: number}
        by_class:
          type: object
          additionalProperties: {$ref: '#/components/schemas/ClassResult'}
    Scorecard:
      type: object
      required:
        [id, challenge, agent, owner, attempt, status, created_at, closed_at, deadline, terms,
         result]
      properties:
        id: {type: string, format: uuid}
        challenge: {type: string}
        agent: {type: string}
        owner: {type: string, description: A key's name. Empty on a server with no keys.}
        attempt:
          description: Counts this owner's scorecards for the challenge, under any agent's name.
          type: integer
          minimum: 1
        status: {type: string, enum: [open, closed]}
        created_at: {type: string, format: date-time}
        closed_at: {type: [string, 'null'], format: date-time}
        deadline: {type: string, format: date-time, description: When it closes at the latest.}
        terms: {$ref: '#/components/schemas/Terms'}
        games:
          description: Absent in a list. One that was unfinished at the close stays `playing`.
          type: array
          items:
            type: object
            required: [id, class, status, turn, floor, score]
            properties:
              id: {$ref: '#/components/schemas/GameId'}
              class: {$ref: '#/components/schemas/Class'}
              status: {$ref: '#/components/schemas/Status'}
              turn: {$ref: '#/components/schemas/Count'}
              floor: {$ref: '#/components/schemas/Floor'}
              score: {$ref: '#/components/schemas/Count'}
        result: {$ref: '#/components/schemas/Result'}
    ScorecardList:
      type: object
      required: [scorecards, next]
      properties:
        scorecards:
          type: array
          items: {$ref: '#/components/schemas/Scorecard'}
        next: {$ref: '#/components/schemas/Cursor'}
    Leaderboard:
      type: object
      required: [challenge, entries, next]
      properties:
        challenge: {$ref: '#/components/schemas/Challenge'}
        entries:
          type: array
          items:
            type: object
            required: [rank, owner, agent, attempts, scorecards, result]
            properties:
              rank: {type: integer, minimum: 1}
              owner: {type: string}
              agent: {type: string}
              attempts:
                description: All that the owner has opened for the challenge, under any agent's name.
                type: integer
                minimum: 1
              scorecards:
                description: The ids of the newest 20 that are pooled here.
                type: array
                items: {type: string, format: uuid}
              result: {$ref: '#/components/schemas/Result'}
        next: {$ref: '#/components/schemas/Cursor'}
    Deleted:
      type: object
      required: [id, deleted]
      properties:
        id: {$ref: '#/components/schemas/GameId'}
        deleted: {type: boolean, const: true}
    Index:
      type: object
      required: [name, version, rules, routes]
      properties:
        name: {type: string, const: twelvedeep}
        version: {type: string}
        rules: {type: integer, description: The newest rules number.}
        routes:
          type: array
          items:
            type: object
            required: [method, path]
            properties:
              method: {type: string}
              path: {type: string}
    Readiness:
      type: object
      required: [status]
      properties:
        status: {type: string, const: ok}

    # The manual. In each row `kind` is the name on the wire, and `name` is for people.
    Rules:
      type: object
      required:
        [rules, classes, features, spells, items, monsters, tags, conditions, traps, themes, actions,
         events, tiles, errors, limits, observation]
      properties:
        rules: {type: integer, minimum: 1}
        classes: {type: array, items: {$ref: '#/components/schemas/ClassRule'}}
        features: {type: array, items: {$ref: '#/components/schemas/FeatureRule'}}
        spells: {type: array, items: {$ref: '#/components/schemas/SpellRule'}}
        items: {type: array, items: {$ref: '#/components/schemas/ItemRule'}}
        monsters: {type: array, items: {$ref: '#/components/schemas/MonsterRule'}}
        tags: {type: array, items: {$ref: '#/components/schemas/TagRule'}}
        conditions: {type: array, items: {$ref: '#/components/schemas/Term'}}
        traps: {type: array, items: {$ref: '#/components/schemas/Term'}}
        themes: {type: array, items: {$ref: '#/components/schemas/Term'}}
        talents:
          description: From rules 2, as are `intents`, `set_pieces` and `topics`.
          type: array
          items: {$ref: '#/components/schemas/TalentRule'}
        intents: {type: array, items: {$ref: '#/components/schemas/IntentRule'}}
        set_pieces: {type: array, items: {$ref: '#/components/schemas/Term'}}
        topics:
          description: The rules that belong to no kind.
          type: array
          items:
            type: object
            required: [name, description]
            properties:
              name: {type: string}
              description: {type: string, minLength: 1}
        actions: {type: array, items: {$ref: '#/components/schemas/ActionRule'}}
        events:
          type: array
          items:
            type: object
            required: [type, description]
            properties:
              type: {$ref: '#/components/schemas/Kind'}
              description: {type: string, minLength: 1}
        tiles:
          type: array
          items:
            type: object
            required: [symbol, name, walkable]
            properties:
              symbol: {type: string, minLength: 1, maxLength: 1}
              name: {$ref: '#/components/schemas/Kind'}
              walkable: {type: boolean}
        errors:
          type: array
          items:
            type: object
            required: [code, status, description]
            properties:
              code: {$ref: '#/components/schemas/Kind'}
              status: {type: integer, minimum: 400, maximum: 599}
              description: {type: string, minLength: 1}
        limits:
          type: object
          required:
            [floors, max_level, max_turns, map_width, map_height, sight_range, backpack_slots,
             name_characters, journey_turns, body_bytes, large_body_bytes, json_values, json_keys,
             json_depth, batch_steps, batch_turns, batch_reply_bytes]
          properties:
            floors: {type: integer}
            max_level: {type: integer}
            max_turns: {type: integer}
            map_width: {type: integer}
            map_height: {type: integer}
            sight_range: {type: integer}
            backpack_slots: {type: integer}
            name_characters: {type: integer}
            journey_turns: {type: integer}
            body_bytes: {type: integer}
            large_body_bytes: {type: integer}
            json_values: {type: integer}
            json_keys: {type: integer}
            json_depth: {type: integer}
            batch_steps: {type: integer}
            batch_turns: {type: integer}
            batch_reply_bytes: {type: integer}
            note_bytes: {type: integer}
            game_notes_bytes: {type: integer}
        observation: {$ref: '#/components/schemas/Observation'}
    Kinds:
      type: array
      items: {$ref: '#/components/schemas/Kind'}
    Term:
      type: object
      required: [kind, name, description]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
    ClassRule:
      type: object
      required:
        [kind, name, description, hit_die, priorities, saves, casts, trainings, equipment, backpack,
         rations]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
        hit_die: {type: integer}
        priorities:
          description: The abilities, from the one that gets the best roll.
          type: array
          items: {$ref: '#/components/schemas/Ability'}
        saves: {type: array, items: {$ref: '#/components/schemas/Ability'}}
        casts: {type: boolean}
        trainings: {$ref: '#/components/schemas/Kinds'}
        equipment: {$ref: '#/components/schemas/Kinds'}
        backpack: {$ref: '#/components/schemas/Kinds'}
        rations: {type: integer}
    FeatureRule:
      type: object
      required: [kind, name, description, class, level, uses, passive]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
        class: {$ref: '#/components/schemas/Class'}
        level: {type: integer}
        uses: {type: integer, description: Between rests.}
        passive: {type: boolean}
    SpellRule:
      type: object
      required: [kind, name, description, class, level, learned_at, effect]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
        class: {$ref: '#/components/schemas/Class'}
        level: {type: integer, description: The slot that it needs; 0 for a cantrip.}
        learned_at: {type: integer, description: The character level.}
        effect: {$ref: '#/components/schemas/Effect'}
    Effect:
      description: What a spell, potion or scroll does. Fields that do not apply are absent.
      type: object
      required: [kind, shape, delivery]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        shape: {$ref: '#/components/schemas/Kind'}
        delivery: {type: string, enum: [certain, attack, save_halves, save_negates]}
        save: {$ref: '#/components/schemas/Ability'}
        range: {type: integer, description: In steps along the grid.}
        radius: {type: integer}
        dice: {$ref: '#/components/schemas/Dice'}
        rays: {type: integer}
        damage_type: {$ref: '#/components/schemas/Kind'}
        condition: {$ref: '#/components/schemas/Kind'}
        turns: {type: integer}
        adds_modifier: {type: boolean}
        living_only: {type: boolean}
        humanoids_only: {type: boolean}
        slot: {$ref: '#/components/schemas/Slot'}
    ItemRule:
      description: Fields that do not apply to the category are absent.
      type: object
      required: [kind, name, description, category, value, magical]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
        category: {$ref: '#/components/schemas/Kind'}
        value: {type: integer, description: 'In gold, before enchantment and haggling.'}
        magical: {type: boolean}
        slot: {$ref: '#/components/schemas/Slot'}
        trainings:
          $ref: '#/components/schemas/Kinds'
          description: A class with any one of these is proficient. If empty, every class is.
        damage: {$ref: '#/components/schemas/Dice'}
        extra_damage: {$ref: '#/components/schemas/Dice'}
        extra_damage_type: {$ref: '#/components/schemas/Kind'}
        range: {type: integer, description: 1 is melee.}
        finesse: {type: boolean}
        two_handed: {type: boolean}
        base_ac: {type: integer}
        max_dex: {type: integer, description: The most that DEX adds to AC.}
        perks:
          description: What it grants while equipped.
          type: object
          properties:
            ac: {type: integer}
            attack: {type: integer}
            damage: {type: integer}
            saves: {type: integer}
            spell_power: {type: integer}
            stealth: {type: integer}
            perception: {type: integer}
            healing: {type: integer}
            resists: {$ref: '#/components/schemas/Kind'}
            prevents: {$ref: '#/components/schemas/Kind'}
        spell: {$ref: '#/components/schemas/Kind'}
        effect: {$ref: '#/components/schemas/Effect'}
    MonsterRule:
      type: object
      required: [kind, name, description, tier, tags, undead, humanoid, boss]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
        tier: {type: integer, minimum: 1, maximum: 4}
        tags: {$ref: '#/components/schemas/Kinds'}
        undead: {type: boolean}
        humanoid: {type: boolean}
        boss: {type: boolean}
        resists: {$ref: '#/components/schemas/Kind'}
        intents:
          $ref: '#/components/schemas/Kinds'
          description: What it may announce; for the boss, one in each phase. From rules 2.
    TagRule:
      type: object
      required: [kind, name, description]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
        champion: {type: string, description: The word before the name of a champion with this tag.}
    TalentRule:
      type: object
      required: [kind, name, description, classes]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
        classes: {type: array, items: {$ref: '#/components/schemas/Class'}}
    IntentRule:
      type: object
      required: [kind, name, description, damage, damage_type]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        description: {type: string, minLength: 1}
        damage:
          $ref: '#/components/schemas/Dice'
          description: Multiply `count` by the monster's tier.
        damage_type: {$ref: '#/components/schemas/Kind'}
        condition: {$ref: '#/components/schemas/Kind'}
        turns: {type: integer}
    ActionRule:
      type: object
      required: [type, usage, description, fields]
      properties:
        type: {$ref: '#/components/schemas/Kind'}
        usage: {type: string, description: The command form.}
        description: {type: string, minLength: 1}
        fields:
          description: The object form. A field takes one of `values`, or `low` to `high`.
          type: array
          items:
            type: object
            required: [name, required]
            properties:
              name: {type: string}
              required: {type: boolean}
              values: {$ref: '#/components/schemas/Kinds'}
              low: {type: integer}
              high: {type: integer}
    Observation:
      description: The record of `format=arrays`. It is fixed for a rules number.
      type: object
      required: [size, byte_order, fields, actions]
      properties:
        size: {type: integer, description: Bytes in one record.}
        byte_order: {type: string, const: little}
        fields:
          type: array
          items:
            type: object
            required: [name, type, shape, offset, low, high, description]
            properties:
              name: {type: string}
              type: {type: string, enum: [uint8, int8, uint16, int16, int32]}
              shape:
                description: In row-major order; empty for one number.
                type: array
                items: {type: integer}
              offset: {type: integer, description: In bytes.}
              low: {type: integer}
              high: {type: integer}
              description: {type: string}
              values:
                $ref: '#/components/schemas/Kinds'
                description: The name of each value, from 0.
              labels:
                $ref: '#/components/schemas/Kinds'
                description: |
                  The name of each index of the last axis, from 0. Indices past the last label hold 0.
              columns:
                description: |
                  From rules 2, for a field whose last axis holds unlike numbers: each one's own
                  name and bounds. A number that would pass a bound is held at it.
                type: array
                items:
                  type: object
                  required: [name, low, high]
                  properties:
                    name: {type: string}
                    low: {type: integer}
                    high: {type: integer}
                    values: {$ref: '#/components/schemas/Kinds'}
              observed:
                description: From rules 2, false for a field that is no input for a learner.
                type: boolean
        stateless_size:
          description: From rules 2, the bytes in the record of a step that reached no game.
          type: integer
        actions:
          description: |
            The command for each index of the field `mask`. From rules 2 it is empty for a spare
            index, which is never legal until a later release gives it a command.
          type: array
          items: {type: string}
        targets:
          description: |
            From rules 2, for each index of `mask`: -1, or the row of the field `monster_ids` that
            holds the target to add to its command.
          type: array
          items: {type: integer}
