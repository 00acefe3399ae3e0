import asyncio
from functools import partial

import pytest

from whist.service.shares import QueueFull, Shares


def test_a_caller_holds_one_place_and_goes_to_the_back_after_each_turn():
    async def scenario():
        shares, begun, may_end = Shares(places=2, most_each=3), [], {}

        async def work(name):
            begun.append(name)
            await may_end.setdefault(name, asyncio.Event()).wait()

        async def begun_after(ending=None):
            if ending:
                may_end[ending].set()
            for _ in range(10):
                await asyncio.sleep(0)
            return " ".join(begun)

        def join(name):
            return asyncio.create_task(shares.join(name[0], partial(work, name)))

        tasks = [join(name) for name in ("a1", "a2", "a3")]
        with pytest.raises(QueueFull):
            join("a4")
        assert await begun_after() == "a1"
        tasks += [join("b1"), join("c1")]
        assert await begun_after() == "a1 b1"
        assert await begun_after("a1") == "a1 b1 c1"
        tasks.append(join("a4"))
        assert await begun_after("b1") == "a1 b1 c1 a2"

    asyncio.run(scenario())
