extension UInt8 {
    var isDigit: Bool { (0x30...0x39).contains(self) }
    var isLetter: Bool { (0x61...0x7A).contains(self | 0x20) }
    var isBlank: Bool { self == 0x20 || self == 0x09 }
    /// Whether it may be in the name of a header field.
    var isInToken: Bool { isLetter || isDigit || isOne(of: "!#$%&'*+-.^_`|~") }
    /// Whether it must not be in the value of a header field.
    var breaksField: Bool { self == 0 || self == 0x0A || self == 0x0D }

    /// Its value as a hexadecimal digit.
    package var hexValue: UInt8? {
        isDigit ? self - 0x30 : (0x61...0x66).contains(self | 0x20) ? (self | 0x20) - 0x57 : nil
    }

    var percentEncoded: [UInt8] {
        Array("%\(self < 16 ? "0" : "")\(String(self, radix: 16, uppercase: true))".utf8)
    }

    func isOne(of characters: String) -> Bool {
        characters.utf8.contains(self)
    }
}
