package predictorder.cli.packaging;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** One lambda of each kind that javac makes, with what each computes. */
public final class LambdaSamples implements Supplier<List<Object>> {
    private final List<Object> results = new ArrayList<>();

    @Override
    public List<Object> get() {
        long wide = System.lineSeparator().isEmpty() ? 0 : 1L << 40;
        double fraction = wide / 3.0;
        Consumer<Object> dropsResult = results::add;
        Function<Integer, Object> captures = number -> number + wide + fraction + results.size();
        Function<Integer, Integer> unboxes = Math::abs;
        Function<String, StringBuilder> constructs = StringBuilder::new;
        ToIntFunction<List<?>> onInterface = List::size;
        ToIntFunction<List<?>> sameShape = list -> -list.size();
        IntToLongFunction widens = this::twice;
        IntFunction<int[]> makesArray = int[]::new;
        dropsResult.accept(captures.apply(1));
        dropsResult.accept(unboxes.apply(-2));
        dropsResult.accept(constructs.apply("ab").reverse().toString());
        dropsResult.accept(onInterface.applyAsInt(results));
        dropsResult.accept(sameShape.applyAsInt(results));
        dropsResult.accept(widens.applyAsLong(Integer.MAX_VALUE));
        dropsResult.accept(makesArray.apply(7).length);
        return results;
    }

    private long twice(long number) {
        return 2 * number;
    }
}
