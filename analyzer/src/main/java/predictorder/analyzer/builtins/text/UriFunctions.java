package predictorder.analyzer.builtins.text;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Domain;

/** https://tc39.es/ecma262/#sec-uri-handling-functions, with {@code escape} and {@code unescape}. */
public final class UriFunctions {
    private static final String UNRESERVED = "-_.!~*'()";
    private static final String RESERVED = ";/?:@&=+$,#";
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final Pattern ESCAPED_BYTES = Pattern.compile("%[0-7]\\p{XDigit}|(?:%[89a-fA-F]\\p{XDigit})++|%");
    private static final Pattern ESCAPED_UNIT = Pattern.compile("%(?:u\\p{XDigit}{4}|\\p{XDigit}{2})");

    private UriFunctions() {}

    /** The global function that applies one of the conversions below to its argument. */
    public static Value create(Realm realm, String name, UnaryOperator<String> convert) {
        NativeFunction function = realm.newFunction(name, 1, Domain.partial(call -> {
            String text = call.argument(0).toStr();
            realm.run.budget.allocate(9L * text.length());
            return JsString.of(convert.apply(text));
        }));
        function.declarePure(UnknownType.STRING);
        return function;
    }

    public static String encodeUri(String text) {
        return encode(text, UNRESERVED + RESERVED);
    }

    public static String encodeUriComponent(String text) {
        return encode(text, UNRESERVED);
    }

    public static String decodeUri(String text) {
        return decode(text, RESERVED);
    }

    public static String decodeUriComponent(String text) {
        return decode(text, "");
    }

    public static String escape(String text) {
        return text.chars().mapToObj(UriFunctions::escapeUnit).collect(Collectors.joining());
    }

    public static String unescape(String text) {
        return replaceAll(ESCAPED_UNIT, text, UriFunctions::unescapeUnit);
    }

    private static boolean isKept(int character, String punctuation) {
        return character < 128 && (Character.isLetterOrDigit(character) || punctuation.indexOf(character) >= 0);
    }

    private static String encode(String text, String kept) {
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            throw malformed();
        }
        StringBuilder encoded = new StringBuilder();
        for (byte part : text.getBytes(StandardCharsets.UTF_8)) {
            encoded.append(isKept(part & 0xFF, kept) ? Character.toString(part) : "%" + HEX.toHexDigits(part));
        }
        return encoded.toString();
    }

    private static String decode(String text, String leftEscaped) {
        return replaceAll(ESCAPED_BYTES, text, escapes -> {
            String decoded = utf8(HEX.parseHex(escapes.replace("%", "")));
            if (decoded.isEmpty()) {
                throw malformed();
            }
            return leftEscaped.contains(decoded) ? escapes : decoded;
        });
    }

    private static String utf8(byte[] bytes) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException invalid) {
            throw malformed();
        }
    }

    private static String escapeUnit(int unit) {
        if (isKept(unit, "@*_+-./")) {
            return Character.toString(unit);
        }
        return unit < 256 ? "%" + HEX.toHexDigits((byte) unit) : "%u" + HEX.toHexDigits((char) unit);
    }

    private static String unescapeUnit(String escape) {
        return Character.toString(HexFormat.fromHexDigits(escape, escape.startsWith("%u") ? 2 : 1, escape.length()));
    }

    private static String replaceAll(Pattern pattern, String text, UnaryOperator<String> replacement) {
        return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(replacement.apply(found.group())));
    }

    private static Thrown malformed() {
        return new Thrown(Intrinsic.URI_ERROR, "URI malformed");
    }
}
