import pytest

from whist.store import codec
from whist.tables.events import Event
from whist.tables.events.cards import Hinted, Moved


def test_two_events_cannot_share_a_stored_name():
    with pytest.raises(TypeError, match="'Played'"):

        class Another(Event, stored_as="Played"):
            pass


def test_an_event_must_say_what_it_is_stored_as():
    with pytest.raises(TypeError, match="stored_as"):

        class Nameless(Event):
            pass


def test_events_are_read_back_as_they_were_written():
    events = [Moved("bid:3"), Hinted()]
    assert codec.encode_events(events) == '[["Moved",{"move":"bid:3","reason":null}],["Hinted",{}]]'
    assert codec.decode_events(codec.encode_events(events)) == events


def test_a_field_from_a_later_release_is_not_passed_over():
    with pytest.raises(ValueError, match="twice"):
        codec.decode_events('[["Moved",{"move":"SA","twice":true}]]')
