package patterns

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"lifeline/engine"
	"lifeline/patterns/config"
	"lifeline/patterns/internal/archive"
	"lifeline/patterns/internal/input"
)

const ruleExtension = ".rule"

// A RuleFinder finds the .rule file that a rule's name stands for. It looks in
// Folder, in the folder "rules" beside the user's settings, and in an installed
// Golly. [Read] looks within the pattern's own file, zip and folder before those.
//
// A rule that the engine knows by name, and that is neither plain nor marked, gives way
// only to a file that comes with the pattern or is in Folder.
type RuleFinder struct {
	Folder  string // may be empty
	NoFiles bool   // none is looked for
}

// Parse is [ParseRule] for what a user types. That may also be the name of a
// rule file, or a path that ends in ".rule", and either may have a grid's suffix.
func (f RuleFinder) Parse(text string) (engine.Rule, engine.Topology, error) {
	file := RulePath(text)
	if file == "" || f.NoFiles {
		return f.parse(text, nil)
	}
	grid, err := parseGrid(text, strings.TrimPrefix(strings.TrimSpace(text), file))
	if err != nil {
		return engine.Rule{}, engine.Topology{}, err
	}
	folder := ruleFolder(filepath.Dir(file))
	source, err := readRuleFile(folder, filepath.Base(file))
	if err != nil {
		return engine.Rule{}, engine.Topology{}, fileError(file, err)
	}
	name := filepath.Base(file[:len(file)-len(ruleExtension)])
	if !mayNameRuleFile(name) { // as after a second download
		name = ruleFileName(source)
	}
	rule, err := parseRuleFile(withSharedLooks(source, name, f.places([]rulePlace{folder}, true)), name)
	return rule, grid, fileError(file, err)
}

var rulePathSyntax = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(.*\.rule)(?::[^/\\]*)?$`) })

// RulePath returns the path in a text for [RuleFinder.Parse], or "" if it is none.
func RulePath(text string) string {
	if match := rulePathSyntax().FindStringSubmatch(strings.TrimSpace(text)); match != nil {
		return match[1]
	}
	return ""
}

// mayNameRuleFile reports whether a file of this name would be taken for the rule. Such a name is no path.
func mayNameRuleFile(name string) bool {
	if strings.ContainsAny(name, `/\,`) || !filepath.IsLocal(name+ruleExtension) {
		return false
	}
	rule, err := engine.ParseRule(name)
	unknown, _ := errors.AsType[*engine.UnsupportedRuleError](err)
	givesWay := err == nil && !rule.Plain() && !rule.HasMarks()
	return givesWay || unknown != nil && unknown.MayBeFile
}

// parse is ParseRule with rule files, of which those near a pattern come first. It takes no path.
func (f RuleFinder) parse(text string, near []rulePlace) (engine.Rule, engine.Topology, error) {
	rule, grid, err := ParseRule(text)
	name, suffix, _ := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	if f.NoFiles || !mayNameRuleFile(name) {
		return rule, grid, err
	}
	unknown, isUnknown := errors.AsType[*engine.UnsupportedRuleError](err)
	places := f.places(near, isUnknown)
	passedOver := "" // the first file of that name with no table or tree
	for _, place := range places {
		source, err := readRuleFile(place, name+ruleExtension)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil && !slices.ContainsFunc(strings.Fields(source), startsTransitions) {
			passedOver = cmp.Or(passedOver, place.path(name+ruleExtension))
			continue // Golly lets a file give only the colours of another
		}
		if err == nil {
			rule, err = parseRuleFile(withSharedLooks(source, name, places), name)
		}
		if err != nil {
			return engine.Rule{}, engine.Topology{}, fileError(place.path(name+ruleExtension), err)
		}
		grid, err = parseGrid(text, suffix)
		return rule, grid, err
	}
	switch {
	case isUnknown && passedOver != "":
		unknown.Reason = Printable(passedOver) + " has neither a @TABLE nor a @TREE"
	case isUnknown:
		unknown.Reason = missingRule(name, len(near) > 0)
	}
	return rule, grid, err
}

func missingRule(name string, hasFolder bool) string {
	where := "in a folder named by --rules"
	if own := config.Path("rules"); own != "" {
		where = "in " + Printable(own) + ", or " + where
	}
	if hasFolder {
		where = "beside the pattern, " + where
	}
	return fmt.Sprintf("no rule has that name, and %s%s was not found: put it %s", name, ruleExtension, where)
}

// places returns where to look, in order. Those that the user has not named are left out unless all are wanted.
func (f RuleFinder) places(near []rulePlace, all bool) []rulePlace {
	folders := []string{f.Folder}
	if all {
		folders = append(append(folders, config.Path("rules")), gollysRuleFolders()...)
	}
	places := slices.Clone(near)
	for _, folder := range folders {
		if folder != "" {
			places = append(places, ruleFolder(folder))
		}
	}
	return places
}

// gollysRuleFolders returns that of the user's own rules, and then those of Golly where it is usually installed.
func gollysRuleFolders() (folders []string) {
	home, _ := os.UserHomeDir()
	data, _ := os.UserConfigDir()
	const golly = "[Gg]olly*/Rules" // its archives unpack to a name with the version
	usual := [][2]string{{home, ".golly/Rules"}, {home, golly}, {"/opt", golly}, {"/usr/local/share", golly}, {"/usr/share", golly}}
	switch runtime.GOOS {
	case "darwin":
		usual = [][2]string{{data, "Golly/Rules"}, {home, golly}, {home, "Applications/" + golly}, {"/Applications", golly}}
	case "windows":
		usual = [][2]string{{data, "Golly/Rules"}, {home, golly}, {os.Getenv("ProgramFiles"), golly}, {os.Getenv("ProgramFiles(x86)"), golly}}
	}
	for _, place := range usual {
		matches, _ := fs.Glob(os.DirFS(place[0]), place[1]) // an empty root has none
		for _, match := range slices.Backward(matches) {    // the latest version first
			folders = append(folders, filepath.Join(place[0], match))
		}
	}
	return folders
}

// withSharedLooks gives Foo-1 the looks that it lacks from Foo-shared, as Golly does.
func withSharedLooks(source, name string, places []rulePlace) string {
	hyphen := strings.LastIndexByte(name, '-')
	if hyphen < 0 || !mayNameRuleFile(name) {
		return source
	}
	for _, place := range places {
		if shared, err := readRuleFile(place, name[:hyphen]+"-shared"+ruleExtension); err == nil {
			return withLooks(source, shared)
		}
	}
	return source
}

// A rulePlace is a folder or a zip that may hold rule files.
type rulePlace interface {
	open(file string) (io.ReadCloser, error)
	path(file string) string // for messages
}

func readRuleFile(place rulePlace, name string) (string, error) {
	content, err := place.open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = content.Close() }()
	// It is too short to need a way to stop.
	file, err := input.Open(context.Background(), content, 2*maxRuleFile, nil)
	if err != nil {
		return "", err
	}
	in, err := file.Text()
	if err != nil {
		return "", errors.New("this is not the text of a rule file")
	}
	return scanRuleFile(in)
}

type ruleFolder string

func (f ruleFolder) path(file string) string { return filepath.Join(string(f), file) }

func (f ruleFolder) open(file string) (io.ReadCloser, error) {
	// A folder that may not be entered holds nothing, and a pipe would never open.
	if info, err := os.Stat(f.path(file)); err != nil || !info.Mode().IsRegular() {
		return nil, fs.ErrNotExist
	}
	return os.Open(f.path(file))
}

// A ruleZip has a pattern's rule in any of its folders, and that of the pattern counts first.
type ruleZip struct {
	files  []*zip.File
	folder string
}

func (z ruleZip) path(file string) string { return file + " in the zip" }

func (z ruleZip) open(name string) (io.ReadCloser, error) {
	var found *zip.File
	for _, file := range z.files {
		if file.Name == path.Join(z.folder, name) {
			found = file
		} else if path.Base(file.Name) == name {
			found = cmp.Or(found, file)
		}
	}
	if found == nil {
		return nil, fs.ErrNotExist
	}
	return archive.OpenFile(found, 2*maxRuleFile)
}
