"""The carrier that keeps each game's latest message on Nostr relays. It runs on a thread.

Each relay has a client of its own, so that one which is dead, slow or flooding holds up no other.
"""

import asyncio
import threading
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

import nostr_sdk as nostr

from game.remote.carrier import Channel, Reach
from game.remote.crypto import key_pair

# Addressable: a relay keeps only each author's latest event for one game.
EVENT_KIND = 36417
MOST_MESSAGE_BYTES, MOST_WAITING = 8192, 256
# A relay that sends more than this in so many seconds is dropped for a while.
FLOOD, FLOOD_SECONDS = 150, 5
CONNECT_SECONDS, ANSWER_SECONDS, CATCH_UP_SECONDS, WATCH_SECONDS = 5, 5, 6, 2
# Waits double up to the first, or up to the second while other relays serve the same games.
LONGEST_WAIT, LONGEST_IDLE_WAIT = 8, 300


class DroppedError(Exception):
    """The connection to a relay has ended, or is of no more use."""


@dataclass
class Subscription:
    """One game at one relay. `ticket` counts the deliveries that had come when it caught up."""

    ticket: int | None = None
    held: bytes = b""  # our message there
    sent: bytes = b""
    stamp: int = 0  # the time of our latest event that this relay has accepted


@dataclass
class Link:
    """The connection to one relay."""

    changed: asyncio.Event = field(default_factory=asyncio.Event)
    subscriptions: dict[str, Subscription] = field(default_factory=dict)
    has_failed: bool = False


class Relays:
    """A Carrier. `wake` is called, on its thread, whenever there is news."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake, self._lock = wake, threading.Lock()
        self._channels: dict[str, Channel] = {}
        self._since: dict[str, float] = {}
        self._links: dict[str, Link] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._inbox: dict[tuple[str, str, str], bytes] = {}
        self._delivered = self._collected = self._dealt_with = 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def collect(self) -> list[tuple[str, bytes]]:
        with self._lock:
            inbox, self._inbox, self._collected = self._inbox, {}, self._delivered
        return list(dict.fromkeys((id, sealed) for (id, _by, _at), sealed in inbox.items()))

    def serve(self, channels: Sequence[Channel]) -> None:
        wanted = {channel.id: channel for channel in channels}
        if (wanted, self._collected) != (self._channels, self._dealt_with):
            self._since = {id: self._since.get(id, time.monotonic()) for id in wanted}
            self._channels, self._dealt_with = wanted, self._collected
            self._loop.call_soon_threadsafe(self._follow_channels)

    def reach(self, id: str) -> Reach:
        if id not in self._channels:
            return Reach()
        links = [self._links.get(url) or Link() for url in self._channels[id].relays]
        found = [link.subscriptions.get(id) for link in links]
        ready = [bool(each and self._is_dealt_with(each)) for each in found]
        answered = all(ok or link.has_failed for ok, link in zip(ready, links, strict=True))
        overdue = time.monotonic() - self._since[id] > CATCH_UP_SECONDS
        return Reach(answered or overdue, any(ready), frozenset(s.held for s in found if s))

    def close(self) -> None:
        async def stop() -> None:
            for task in (tasks := asyncio.all_tasks() - {asyncio.current_task()}):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(stop(), self._loop).result(1)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(1)

    def _is_dealt_with(self, subscription: Subscription) -> bool:
        return subscription.ticket is not None and subscription.ticket <= self._dealt_with

    def _follow_channels(self) -> None:
        wanted = {url for channel in self._channels.values() for url in channel.relays}
        for url in self._tasks.keys() - wanted:
            self._tasks.pop(url).cancel()
            del self._links[url]
        for url in wanted - self._tasks.keys():
            self._links[url] = link = Link()
            self._tasks[url] = self._loop.create_task(self._keep_connected(url, link))
        for link in self._links.values():
            link.changed.set()

    async def _keep_connected(self, url: str, link: Link) -> None:
        failures = 0
        while True:
            began, client = time.monotonic(), _new_client()
            try:
                await self._converse(client, url, link)
            except* (DroppedError, nostr.NostrSdkError):
                link.subscriptions, link.has_failed = {}, True
            finally:
                await client.shutdown()
            self._wake()
            failures = 0 if time.monotonic() - began > LONGEST_IDLE_WAIT else failures + 1
            await self._back_off(failures, lambda id, _channel: self.reach(id).is_connected)

    async def _back_off(self, failures: int, is_served: Callable[[str, Channel], bool]) -> None:
        """Wait longer after each failure, but not for long while a game has no other relay."""
        seconds = min(2 ** min(failures, 10) / 2, LONGEST_IDLE_WAIT)
        while seconds > 0:
            await asyncio.sleep(min(seconds, LONGEST_WAIT))
            seconds -= LONGEST_WAIT
            if not all(is_served(id, channel) for id, channel in self._channels.items()):
                return

    async def _converse(self, client: nostr.Client, url: str, link: Link) -> None:
        address = nostr.RelayUrl.parse(url)
        await client.add_relay(address, opts=nostr.RelayOptions().reconnect(False))
        relay, news = await client.relay(address), client.notifications()
        await relay.try_connect(timedelta(seconds=CONNECT_SECONDS))
        async with asyncio.TaskGroup() as group:
            group.create_task(self._listen(news, url, link))
            group.create_task(self._speak(relay, url, link))
            while relay.status() == nostr.RelayStatus.CONNECTED:
                await asyncio.sleep(WATCH_SECONDS)
            raise DroppedError

    async def _listen(self, news: nostr.ClientNotificationStream, url: str, link: Link) -> None:
        count, since = 0, time.monotonic()
        while notification := await news.next():
            if time.monotonic() - since > FLOOD_SECONDS:
                count, since = 0, time.monotonic()
            if (count := count + 1) > FLOOD + 10 * len(link.subscriptions):
                break
            if notification.is_message():
                self._hear(notification.message.as_enum(), url, link)
        raise DroppedError

    def _hear(self, said: nostr.RelayMessageEnum, url: str, link: Link) -> None:
        id = getattr(said, "subscription_id", "")
        if not (
            (subscription := link.subscriptions.get(id)) and (channel := self._channels.get(id))
        ):
            return
        if said.is_closed():
            raise DroppedError
        sealed = author = None
        if said.is_event_msg():
            author = said.event.author().to_hex()
            with suppress(ValueError):
                sealed = b64decode(said.event.content())
            if not sealed or bytes.fromhex(author) not in channel.authors:
                return
            stamp = said.event.created_at().as_secs()
            if author == key_pair(channel.key).public_key().to_hex() and stamp > subscription.stamp:
                subscription.held, subscription.stamp = sealed, stamp
        with self._lock:
            self._delivered += 1
            if author and sealed:
                self._inbox[id, author, url] = sealed
            elif said.is_end_of_stored_events():
                subscription.ticket, link.has_failed = self._delivered, False
        self._wake()

    async def _speak(self, relay: nostr.Relay, url: str, link: Link) -> None:
        """Keep the subscriptions in step, and send each message that the relay does not have."""
        refusals = 0
        while True:
            link.changed.clear()
            channels = {id: each for id, each in self._channels.items() if url in each.relays}
            for id in link.subscriptions.keys() - channels.keys():
                del link.subscriptions[id]
                await relay.unsubscribe(id)
            for id in channels.keys() - link.subscriptions.keys():
                link.subscriptions[id] = Subscription()
                await relay.subscribe(_filter(channels[id]), id)
            refused = False
            for id, channel in channels.items():
                there = link.subscriptions[id]
                # Not before catching up: an older message of ours could replace a newer one.
                if self._is_dealt_with(there) and channel.sealed not in (
                    b"",
                    there.held,
                    there.sent,
                ):
                    refused |= not await self._send(relay, channel, there)
            refusals = (refusals + 1) * refused
            if refused:
                await self._back_off(refusals, lambda id, each: each.sealed in self.reach(id).held)
            else:
                await link.changed.wait()

    async def _send(self, relay: nostr.Relay, channel: Channel, there: Subscription) -> bool:
        # Of two events from one second a relay keeps either, so the time must rise.
        stamp = max(int(time.time()), there.stamp + 1)
        draft = nostr.EventBuilder(nostr.Kind(EVENT_KIND), b64encode(channel.sealed).decode())
        draft = draft.tags([nostr.Tag.identifier(channel.id)])
        event = draft.custom_created_at(nostr.Timestamp.from_secs(stamp)).finalize(
            key_pair(channel.key)
        )
        try:
            await relay.send_event(event, ok_timeout=timedelta(seconds=ANSWER_SECONDS))
        except nostr.NostrSdkError:
            return False
        there.held = there.sent = channel.sealed
        there.stamp = stamp
        self._wake()
        return True


def _new_client() -> nostr.Client:
    limits = nostr.RelayLimits().message_max_size(MOST_MESSAGE_BYTES)
    builder = nostr.ClientBuilder().relay_limits(limits).verify_subscriptions(True)
    return builder.notification_channel_size(MOST_WAITING).build()


def _filter(channel: Channel) -> nostr.Filter:
    authors = [nostr.PublicKey.from_bytes(each) for each in channel.authors]
    return nostr.Filter().kind(nostr.Kind(EVENT_KIND)).identifier(channel.id).authors(authors)
