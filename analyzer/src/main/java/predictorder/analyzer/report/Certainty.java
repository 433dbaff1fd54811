package predictorder.analyzer.report;

import java.util.List;

/**
 * What may be claimed about a program. Every command, finding and editor hint asks here.
 *
 * @param allOrdersListed whether the program has no other order, which a guess always leaves open
 * @param stopsEarly whether the output of some order is only its start
 * @param race whether timing was shown to change the output, between things that are modelled
 * @param raceIgnored whether comments in the program silence each race that was found
 * @param lacksName whether the program uses a name that nothing declares, so that it may be part of a larger one
 * @param offersExports whether the entry file exports something that an importer could use to start its code, or has
 *     only types
 * @param guesses what any run took on trust about code that it did not follow
 * @param openings the ways in which something outside can start the program's code; the orders show none of them
 */
public record Certainty(
        boolean allOrdersListed,
        boolean stopsEarly,
        boolean race,
        boolean raceIgnored,
        boolean lacksName,
        boolean offersExports,
        List<Assumption> guesses,
        List<Assumption> openings) {
    /** For a program that was not analyzed. */
    public static final Certainty NONE = new Certainty(false, false, false, false, false, false, List.of(), List.of());

    public boolean restsOnGuess() {
        return !guesses.isEmpty();
    }

    /** Whether a listed order may not be what the program does, from start to end. */
    public boolean isPartial() {
        return stopsEarly || restsOnGuess();
    }

    /** Whether all of the program was followed, in every order. */
    public boolean coversWholeProgram() {
        return allOrdersListed && !lacksName;
    }

    public boolean reportsRace() {
        return race && !raceIgnored;
    }

    /** Whether there is no race, apart from those that comments silence. */
    public boolean rulesOutRace() {
        return coversWholeProgram() && !reportsRace();
    }

    /** Whether a call that no order reaches can never run. */
    public boolean provesSilence() {
        return allOrdersListed && openings.isEmpty();
    }
}
