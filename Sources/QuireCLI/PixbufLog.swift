internal import CPixbuf

/// What gdk-pixbuf prints by itself. The setting is the whole process's, so it is a program's to make, not a library's.
enum PixbufLog {
    /// Some loaders print a complaint when they fail, and the one line of the error says it all.
    static func silence() {
        let levels = GLogLevelFlags(G_LOG_LEVEL_WARNING.rawValue | G_LOG_LEVEL_CRITICAL.rawValue)
        g_log_set_handler("GdkPixbuf", levels, { _, _, _, _ in }, nil)
    }
}
