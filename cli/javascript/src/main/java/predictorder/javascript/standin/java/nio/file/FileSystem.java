package predictorder.javascript.standin.java.nio.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class FileSystem {
    /** The parts of a glob: an escape, a class, two stars, or one character. */
    private static final Pattern PART = Pattern.compile("\\\\.|\\[[^\\]]+\\]|\\*\\*|.");

    public String getSeparator() {
        return Path.separator();
    }

    /** Only for the syntax "glob". */
    public PathMatcher getPathMatcher(String syntaxAndGlob) {
        StringBuilder regex = new StringBuilder();
        boolean inBraces = false;
        for (Matcher parts = PART.matcher(syntaxAndGlob.substring("glob:".length())); parts.find(); ) {
            String part = parts.group();
            inBraces = part.equals("{") || (inBraces && !part.equals("}"));
            regex.append(
                    switch (part) {
                        case "**" -> ".*";
                        case "*" -> "[^/]*";
                        case "?" -> "[^/]";
                        case "{" -> "(?:";
                        case "}" -> ")";
                        case "," -> inBraces ? "|" : ",";
                        default ->
                            part.startsWith("[")
                                    ? part.replace("[!", "[^")
                                    : Pattern.quote(part.substring(part.length() - 1));
                    });
        }
        Pattern pattern = Pattern.compile(regex.toString());
        return path ->
                pattern.matcher(path.toString().replace(getSeparator(), "/")).matches();
    }
}
