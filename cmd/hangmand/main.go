// Command hangmand serves multiplayer Hangman, and plays it in a terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is set by the linker in release builds.
var version string

// cli is the command line. Each command's Run may take a context.Context, which
// ends on Ctrl-C or SIGTERM.
type cli struct {
	Serve  serveCmd  `cmd:"" default:"withargs" help:"Serve the game. This is the default command."`
	Words  wordsCmd  `cmd:"" help:"Print the playable words of a file, and say what was skipped."`
	Play   playCmd   `cmd:"" help:"Play alone in this terminal, with no server."`
	Join   joinCmd   `cmd:"" help:"Join a room from this terminal."`
	Health healthCmd `cmd:"" help:"Exit 0 if the server on this machine is ready."`

	Backup  backupCmd  `cmd:"" help:"Save the embedded store's rooms to a file, also while the server runs."`
	Restore restoreCmd `cmd:"" help:"Make the embedded store from a backup, while the server is stopped."`
	Notices noticesCmd `cmd:"" help:"Print the licences of the code and data that this program contains."`

	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "hangmand:", err)
		os.Exit(1)
	}
}

// secrets finds what is secret in a URL: its login, and a password among its options.
var secrets = regexp.MustCompile(`(://)\S*(@)|(password=)[^\s&"]+`)

// run takes passwords out of its errors. A Redis URL that is given to the wrong flag
// would otherwise be printed in that flag's error.
func run(args []string) error {
	if err := runCommand(args); err != nil {
		return errors.New(secrets.ReplaceAllString(err.Error(), "$1$3***$2"))
	}
	return nil
}

func runCommand(args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dropEmptyVariables()
	command, err := newParser(&cli{}).Parse(args)
	if err != nil {
		return withWayOut(err)
	}
	command.BindTo(ctx, (*context.Context)(nil))
	return command.Run()
}

// withWayOut adds a pointer to --help to the errors that do not say what to do.
func withWayOut(err error) error {
	text := err.Error()
	if strings.HasPrefix(text, "--") || strings.Contains(text, "did you mean") {
		return err
	}
	return fmt.Errorf("%w; see hangmand --help", err)
}

func newParser(into *cli) *kong.Kong {
	return kong.Must(into,
		kong.Name("hangmand"),
		kong.Description("Multiplayer Hangman. Run it with no arguments, and open the link that it prints."),
		kong.Vars{"version": "hangmand " + buildVersion()},
		kong.Help(printHelp),
	)
}

// printHelp follows the list of commands with the server's flags, which are
// what most people came for.
func printHelp(options kong.HelpOptions, command *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, command); err != nil || command.Selected() != nil {
		return err
	}
	serve, err := kong.Trace(command.Kong, []string{"serve"})
	if err != nil {
		return err
	}
	fmt.Fprintln(command.Stdout)
	return kong.DefaultHelpPrinter(options, serve)
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
