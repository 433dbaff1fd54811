package predictorder.analyzer.run.state;

/**
 * Marks a class that keeps data of the program outside ordinary variables: as the values of its maps, or as marked text
 * in fields that are not final. A proof may put unknowns there, so that a counter in a page's text is seen as one.
 */
public interface HoldsData {}
