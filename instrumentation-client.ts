// Next runs this on every page, before React takes it over.
import { startInSteps } from './app/_browser/stepwise-start';
import { supplySubmitter } from './app/_browser/submitter';
import { surviveTranslation } from './app/_browser/translated-text';

startInSteps();
supplySubmitter();
surviveTranslation();
