package tui

import "sync"

// An inbox takes work for tview's goroutine from any other, without waiting.
type inbox struct {
	mu    sync.Mutex
	tasks []func()
}

// post has a task done on tview's goroutine, after the newest frame has been taken.
func (a *app) post(task func()) {
	a.inbox.mu.Lock()
	a.inbox.tasks = append(a.inbox.tasks, task)
	a.inbox.mu.Unlock()
	a.screen.Wake()
}

func (i *inbox) take() (tasks []func()) {
	i.mu.Lock()
	defer i.mu.Unlock()
	tasks, i.tasks = i.tasks, nil
	return tasks
}
