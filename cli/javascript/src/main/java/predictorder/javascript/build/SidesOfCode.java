package predictorder.javascript.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.codegen.LocationProvider;
import org.teavm.debugging.information.DummyDebugInformationEmitter;
import predictorder.analyzer.value.ForeignObjects;
import predictorder.javascript.patch.Callers;

/** Makes the table of {@link Callers} while the script is written. */
final class SidesOfCode extends DummyDebugInformationEmitter {
    private final List<Long> entries = new ArrayList<>(List.of(0L));
    private final Set<String> written = new HashSet<>();
    private boolean pastMethods;
    private Callers.Side current = Callers.Side.CALLER;
    private @Nullable LocationProvider writer;

    @Override
    public void setLocationProvider(LocationProvider provider) {
        writer = provider;
    }

    @Override
    public void emitClass(@Nullable String name) {
        if (name == null) {
            return;
        }
        // After all methods, each class is named again for its table of virtual calls, which only passes them on.
        pastMethods |= !written.add(name);
        Callers.Side side = pastMethods || ForeignObjects.worksForCaller(name)
                ? Callers.Side.CALLER
                : ForeignObjects.isOfHost(name) ? Callers.Side.HOST : Callers.Side.PROGRAM;
        if (side != current) {
            LocationProvider at = Objects.requireNonNull(writer);
            entries.add(((at.getLine() + 1L) * Callers.COLUMNS + at.getColumn() + 1) * 4 + side.ordinal());
            current = side;
        }
    }

    String asArrayLiteral() {
        return entries.toString().replace(" ", "");
    }
}
