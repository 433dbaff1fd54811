package predictorder.javascript.standin.java.util;

public final class HexFormat {
    private final String delimiter;
    private final String prefix;
    private final String digits;

    private HexFormat(String delimiter, String prefix, String digits) {
        this.delimiter = delimiter;
        this.prefix = prefix;
        this.digits = digits;
    }

    public static HexFormat of() {
        return ofDelimiter("");
    }

    public static HexFormat ofDelimiter(String delimiter) {
        return new HexFormat(delimiter, "", "0123456789abcdef");
    }

    public HexFormat withPrefix(String newPrefix) {
        return new HexFormat(delimiter, newPrefix, digits);
    }

    public HexFormat withUpperCase() {
        return new HexFormat(delimiter, prefix, "0123456789ABCDEF");
    }

    public String toHexDigits(byte value) {
        return "" + digits.charAt((value >> 4) & 15) + digits.charAt(value & 15);
    }

    public String toHexDigits(char value) {
        return toHexDigits((byte) (value >> 8)) + toHexDigits((byte) value);
    }

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int i = from; i < to; i++) {
            text.append(i == from ? "" : delimiter).append(prefix).append(toHexDigits(bytes[i]));
        }
        return text.toString();
    }

    public byte[] parseHex(CharSequence text) {
        return parseHex(text, 0, text.length());
    }

    public byte[] parseHex(CharSequence text, int from, int to) {
        int stride = prefix.length() + 2 + delimiter.length();
        byte[] bytes = new byte[(to - from + delimiter.length()) / stride];
        for (int i = 0; i < bytes.length; i++) {
            int at = from + i * stride + prefix.length();
            bytes[i] = (byte) fromHexDigits(text, at, at + 2);
        }
        return bytes;
    }

    public static boolean isHexDigit(int character) {
        return character >= 0 && character < 128 && Character.digit(character, 16) >= 0;
    }

    public static int fromHexDigits(CharSequence text, int from, int to) {
        return (int) Long.parseLong(text.subSequence(from, to).toString(), 16);
    }
}
