"""A thinker with no process, for tests and tools that need every run to be the same."""

from game.session.jobs import Job
from game.session.thinker import Task, Thinker
from game.session.work import answer


class InlineThinker(Thinker):
    """Jobs of the `slow` kinds wait for `release`; the others are answered at once."""

    def __init__(self, slow: tuple[type, ...] = ()) -> None:
        super().__init__()
        self.slow = slow
        self.waiting: list[Task] = []
        self._news = False

    def start(self, job: Job) -> Task:
        task = Task(job)
        if isinstance(job, self.slow):
            self.waiting.append(task)
        else:
            self._answer(task)
        return task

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
        task.result, task.done, self._news = answer(task.job, lambda _share: None), True, True
