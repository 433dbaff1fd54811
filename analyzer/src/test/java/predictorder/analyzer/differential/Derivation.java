package predictorder.analyzer.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a random program, with the choices that made it.
 *
 * @param texts the text before each child, and after the last
 * @param smallest what shrinking puts in its place; null if it is that already
 */
public record Derivation(
        List<String> texts,
        List<Derivation> children,
        @Nullable Derivation smallest) {

    public String text() {
        StringBuilder text = new StringBuilder(texts.get(0));
        for (int i = 0; i < children.size(); i++) {
            text.append(children.get(i).text()).append(texts.get(i + 1));
        }
        return text.toString();
    }

    /** Replaces piece after piece by its smallest form, outermost first, as long as the whole keeps the property. */
    public Derivation shrink(Predicate<Derivation> property) {
        if (smallest != null && property.test(smallest)) {
            return smallest;
        }
        Derivation current = this;
        for (int i = 0; i < children.size(); i++) {
            Derivation whole = current;
            int index = i;
            current = whole.with(index, children.get(index).shrink(child -> property.test(whole.with(index, child))));
        }
        return current;
    }

    private Derivation with(int index, Derivation child) {
        List<Derivation> changed = new ArrayList<>(children);
        changed.set(index, child);
        return new Derivation(texts, changed, smallest);
    }
}
