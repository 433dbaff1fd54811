package predictorder.analyzer.resolve;

/**
 * A bare specifier, taken apart.
 *
 * @param subpath as {@code exports} spells it: {@code .} or {@code ./lib/a.js}
 */
public record PackageSpecifier(String name, String subpath) implements PackageMap.Target {
    public static PackageSpecifier of(String specifier) {
        int slash = specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
        return slash < 0
                ? new PackageSpecifier(specifier, ".")
                : new PackageSpecifier(specifier.substring(0, slash), "." + specifier.substring(slash));
    }

    public static boolean isRelative(String specifier) {
        return specifier.startsWith("./")
                || specifier.startsWith("../")
                || specifier.equals(".")
                || specifier.equals("..");
    }

    /** Whether it starts with a URL's scheme, such as {@code https:}. */
    public static boolean hasScheme(String specifier) {
        int colon = specifier.indexOf(':');
        return colon > 0 && specifier.substring(0, colon).matches("[A-Za-z][A-Za-z0-9+.-]*");
    }

    /** Whether npm refuses the name, as it does {@code @/lib}, {@code ~} and {@code $lib}, which projects use as aliases. */
    public static boolean isAlias(String name) {
        return name.startsWith("@/") || name.startsWith("~") || name.startsWith("$");
    }

    boolean isValid() {
        return !name.isEmpty()
                && !name.startsWith(".")
                && !name.contains("%")
                && !name.contains("\\")
                && (!name.startsWith("@") || name.contains("/"));
    }

    String whole() {
        return name + subpath.substring(1);
    }
}
