import QuireDisk

/// Why an archive, or one of its members, could not be read. It prints as a clause for the file's name to lead.
package enum ArchiveError: Error, Equatable, CustomStringConvertible {
    /// With libarchive's own words.
    case damaged(String)
    case encrypted
    case memberTooLarge

    package var description: String {
        switch self {
        case .damaged(let reason): "the archive cannot be read (\(reason))"
        case .encrypted: "it is encrypted, and Quire cannot open files that need a password"
        case .memberTooLarge: "\(ByteLimit.member.complaint) unpacked"
        }
    }
}
