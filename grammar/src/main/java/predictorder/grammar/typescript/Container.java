package predictorder.grammar.typescript;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What all the declarations of one enum or namespace have put into it. */
final class Container {
    final Set<String> members = new HashSet<>();

    /** The members of an enum whose value is known: a {@link Double} or a {@link String}. */
    final Map<String, Object> constants = new HashMap<>();

    /** The enums and namespaces that it exports. */
    final Map<String, Container> nested = new HashMap<>();
}
