package predictorder.grammar.regexp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The properties that {@code \p} can name. */
public final class UnicodeProperties {
    private static final UnicodeTable TABLE = new UnicodeTable("properties.txt");
    private static final Map<String, CodePointSet> DECODED = new ConcurrentHashMap<>();
    private static final List<String> KINDS_OF_EMOJI = List.of(
            "Basic_Emoji",
            "Emoji_Keycap_Sequence",
            "RGI_Emoji_Modifier_Sequence",
            "RGI_Emoji_Flag_Sequence",
            "RGI_Emoji_Tag_Sequence",
            "RGI_Emoji_ZWJ_Sequence");

    private UnicodeProperties() {}

    /** {@code sc=Greek} for {@code Script=Greek}. */
    static String shortened(String property) {
        int value = property.indexOf('=') + 1;
        return switch (property.substring(0, value)) {
            case "General_Category=" -> "gc=" + property.substring(value);
            case "Script=" -> "sc=" + property.substring(value);
            case "Script_Extensions=" -> "scx=" + property.substring(value);
            default -> property;
        };
    }

    static @Nullable CodePointSet characters(String property) {
        return DECODED.computeIfAbsent(
                property, name -> TABLE.row(name) == null ? null : new CodePointSet(TABLE.numbers(name)));
    }

    /** One name for all the properties that have the same members. */
    static String firstName(String property) {
        return TABLE.firstName(property);
    }

    public static boolean has(String property, int point) {
        CodePointSet members = characters(property);
        return members != null && members.contains(point);
    }

    /** The members of a property of strings, each as its code points. Empty for any other name. */
    static List<List<Integer>> strings(String property) {
        List<List<Integer>> strings = new ArrayList<>();
        for (String kind : KINDS_OF_EMOJI) {
            if (property.equals(kind) || property.equals("RGI_Emoji")) {
                List<Integer> string = new ArrayList<>();
                for (int point : new UnicodeTable("emoji.txt").numbers(kind)) {
                    if (point == 0) {
                        strings.add(string);
                        string = new ArrayList<>();
                    } else {
                        string.add(point);
                    }
                }
            }
        }
        return strings;
    }
}
