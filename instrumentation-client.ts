// Next runs this on every page, before React takes it over.
import { supplySubmitter } from './app/_browser/submitter';
import { surviveTranslation } from './app/_browser/translated-text';

supplySubmitter();
surviveTranslation();
