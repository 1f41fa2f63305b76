// Package pages gives the system hints about large buffers that hold no pointers. None changes a result.
package pages
