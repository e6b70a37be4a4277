export default { language: 'fr' };
