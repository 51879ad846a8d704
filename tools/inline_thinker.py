"""A thinker with no process, for tests and tools that need every run to be the same."""

from game.thinker.client import Task, Thinker
from game.thinker.handlers import answer
from game.thinker.jobs import Job


class InlineThinker(Thinker):
    """Background jobs and the `slow` kinds wait for `release`. Others are answered at once.

    Thinkers that share a `memory` work each answer out only once.
    """

    def __init__(
        self, slow: tuple[type, ...] = (), memory: dict[Job, object] | None = None
    ) -> None:
        super().__init__()
        self.slow, self._memory = slow, {} if memory is None else memory
        self.waiting: list[Task] = []
        self._news = False

    def start(self, job: Job, background: bool = False) -> Task:
        self.waiting.append(task := Task(job, background))
        if not background:
            self.hurry(task)
        return task

    def hurry(self, task: Task) -> None:
        task.background = False
        if task in self.waiting and not isinstance(task.job, self.slow):
            self.waiting.remove(task)
            self._answer(task)

    def wake(self) -> None:
        pass

    def cancel(self, task: Task | None) -> None:
        if task in self.waiting:
            self.waiting.remove(task)

    def release(self) -> None:
        while self.waiting:
            self._answer(self.waiting.pop(0))

    def poll(self) -> bool:
        news, self._news = self._news, False
        return news

    def _answer(self, task: Task) -> None:
        if task.job not in self._memory:
            self._memory[task.job] = answer(task.job, lambda _share: None)
        task.result, task.done, self._news = self._memory[task.job], True, True
