import Foundation

// A closed pipe, or a file past its quota, shows up as an error from write(), where it can be cleaned up after.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
PixbufLog.silence()

do {
    try Command(arguments: Array(CommandLine.arguments.dropFirst())).run()
} catch let error as UsageError {
    Console.complain("\(error) (see quire --help)")
    exit(2)
} catch is ClosedPipe {
    exit(0)
} catch {
    Console.complain(Console.describe(error))
    exit(1)
}
